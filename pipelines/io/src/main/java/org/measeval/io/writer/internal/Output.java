package org.measeval.io.writer.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.measeval.io.corpus.internal.MeasEvalCas;
import org.measeval.io.corpus.internal.MeasEvalTsv;
import org.measeval.io.writer.Format;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;

/**
 * One run's results in one format.
 *
 * <p>Rendering is apart from appending so that any thread can render, in any order, and a journal
 * can keep the rendering. Appending happens on one thread, in the order of the inputs.
 */
@FunctionalInterface
public interface Output extends Closeable {

  /** Starts an output. A table is fitted to {@code width} characters, unless that is 0. */
  static Output open(Format format, Task task, Destination destination, int width)
      throws IOException {
    return switch (format) {
      case TABLE -> new TableOutput(task, destination.openMain(), width);
      case JSONL -> new JsonLinesOutput(task, destination.openMain());
      case CSV -> new CsvOutput(task, destination);
      case HTML -> new HtmlOutput(task, destination);
      case XMI -> new XmiOutput();
      case BRAT -> (jcas, result, name) -> BratDocument.render(jcas, name.stem());
      case MEASEVAL -> (jcas, result, name) -> measEval(jcas, name.stem());
      case TEXT -> (jcas, result, name) -> Rendering.ofFiles(BratDocument.text(jcas, name.stem()));
      case SYMLINK -> new SymlinkOutput(destination);
    };
  }

  /** Renders a processed document. It writes nothing, and is thread-safe. */
  Rendering render(JCas jcas, DocumentResult result, DocumentName name) throws IOException;

  /** The parts that stand for a document that failed. It writes nothing, and is thread-safe. */
  default List<String> renderFailure(DocumentName name, String error) {
    return List.of();
  }

  /** Adds the parts of the next document. */
  default void append(DocumentName name, List<String> parts) throws IOException {}

  /** Makes the gathered files appear. */
  default void finish() throws IOException {}

  /** Discards whatever is not finished. */
  @Override
  default void close() throws IOException {}

  private static Rendering measEval(JCas jcas, String stem) throws IOException {
    StringBuilder rows = new StringBuilder();
    MeasEvalTsv.write(MeasEvalCas.rows(stem, jcas), rows);
    return Rendering.ofFiles(new Rendering.File(stem + ".tsv", rows.toString()));
  }
}
