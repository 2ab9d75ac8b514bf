package org.measeval.pipelines;

import java.io.IOException;
import java.util.Objects;
import org.apache.uima.UIMAException;
import org.measeval.pipelines.internal.EnginePool;
import org.measeval.pipelines.internal.Failures;
import org.measeval.pipelines.result.DocumentResult;

/**
 * Extraction from text to plain records, with no CAS in sight.
 *
 * <p>It is thread-safe: calls run side by side and share one copy of the models. Loading those
 * takes a moment, so keep one instance, and close it to free them.
 */
public final class MeasEval implements AutoCloseable {
  private final EnginePool engines;

  private MeasEval(EnginePool engines) {
    this.engines = engines;
  }

  /** Loads the shipped models for measurements and symbols. */
  public static MeasEval create() {
    return create(Task.ALL);
  }

  /** Loads the shipped models for a task. */
  public static MeasEval create(Task task) {
    return create(task, PipelineOptions.defaults());
  }

  /**
   * Loads the models for a task.
   *
   * @throws MeasEvalException if a model or the units file is missing or damaged
   */
  public static MeasEval create(Task task, PipelineOptions options) {
    try {
      return new MeasEval(new EnginePool(MeasEvalPipelines.of(task, options)));
    } catch (UIMAException e) {
      throw new MeasEvalException(Failures.describe(e), e);
    }
  }

  /**
   * Analyses English text, plain or LaTeX, of any length.
   *
   * @throws MeasEvalException if a stage fails, or the thread is interrupted
   * @throws IllegalStateException if this instance is closed
   */
  public DocumentResult extract(String text) {
    Objects.requireNonNull(text, "text");
    try {
      return engines.run(
          (engine, jcas) -> {
            jcas.setDocumentText(text);
            engine.process(jcas);
            return DocumentResult.of(jcas);
          });
    } catch (UIMAException | IOException e) {
      throw new MeasEvalException(Failures.describe(e), e);
    }
  }

  /** Frees the models, once the calls under way have ended. */
  @Override
  public void close() {
    engines.close();
  }
}
