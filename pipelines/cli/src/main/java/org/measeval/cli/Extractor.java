package org.measeval.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.uima.UIMAException;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.writer.internal.DocumentName;
import org.measeval.io.writer.internal.Output;
import org.measeval.io.writer.internal.Rendering;
import org.measeval.pipelines.internal.EnginePool;
import org.measeval.pipelines.internal.Failures;
import org.measeval.pipelines.internal.TimeLimit;
import org.measeval.pipelines.result.DocumentResult;

/** Reads, analyses and renders one document in limited time. Its failure costs only itself. */
final class Extractor {
  private final EnginePool engines;
  private final Output output;
  private final Duration timeLimit;

  Extractor(EnginePool engines, Output output, Duration timeLimit) {
    this.engines = engines;
    this.output = output;
    this.timeLimit = timeLimit;
  }

  Extraction extract(Input input, DocumentName name) throws InterruptedException {
    try {
      return TimeLimit.call(() -> analyse(input, name), timeLimit, "measeval " + name.stem());
    } catch (ExecutionException e) {
      return failure(name, Failures.describe(e));
    } catch (TimeoutException e) {
      return failure(
          name,
          "gave up after %s s. Split the document, or raise --time-limit."
              .formatted(timeLimit.toSeconds()));
    }
  }

  private Extraction analyse(Input input, DocumentName name) throws UIMAException, IOException {
    return engines.run(
        (engine, jcas) -> {
          input.read(jcas);
          engine.process(jcas);
          DocumentResult result = DocumentResult.of(jcas);
          Rendering rendering = output.render(jcas, result, name);
          return new Extraction(
              rendering.files(),
              new Outcome(
                  rendering.files().stream().map(Rendering.File::name).toList(),
                  rendering.parts(),
                  result.measurements().size(),
                  result.symbols().size(),
                  result.warnings(),
                  null));
        });
  }

  private Extraction failure(DocumentName name, String cause) {
    String error = cause.startsWith(name.name() + ":") ? cause : name.name() + ": " + cause;
    return new Extraction(
        List.of(),
        new Outcome(List.of(), output.renderFailure(name, error), 0, 0, List.of(), error));
  }

  /** An outcome, with the files that are still to be written. */
  record Extraction(List<Rendering.File> files, Outcome outcome) {}
}
