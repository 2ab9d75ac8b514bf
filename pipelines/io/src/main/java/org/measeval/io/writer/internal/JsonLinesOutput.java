package org.measeval.io.writer.internal;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;

/** One line of JSON for each document, whether it succeeded or failed. */
final class JsonLinesOutput extends SingleFileOutput {
  private final Task task;

  JsonLinesOutput(Task task, PendingFile file) {
    super(file);
    this.task = task;
  }

  @Override
  public Rendering render(JCas jcas, DocumentResult result, DocumentName name) {
    return Rendering.ofParts(ResultJson.line(result, task) + "\n");
  }

  @Override
  public List<String> renderFailure(DocumentName name, String error) {
    return List.of(ResultJson.failureLine(name.name(), error) + "\n");
  }
}
