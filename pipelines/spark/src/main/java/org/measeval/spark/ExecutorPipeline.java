package org.measeval.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.util.XMLInputSource;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.writer.internal.ResultJson;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.internal.EnginePool;
import org.measeval.pipelines.internal.Failures;
import org.measeval.pipelines.internal.TimeLimit;
import org.measeval.pipelines.result.DocumentResult;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What travels to the executors. Engines cannot be serialised, so each executor starts its own from
 * the descriptor, and keeps them for all its tasks.
 *
 * @param descriptor the aggregate, as XML
 * @param task what the aggregate extracts
 */
record ExecutorPipeline(String descriptor, Task task) implements Serializable {
  private static final Logger LOG = LoggerFactory.getLogger(ExecutorPipeline.class);
  private static final Map<String, EnginePool> POOLS = new ConcurrentHashMap<>();
  private static final Duration LIMIT = Duration.ofSeconds(TimeLimit.DEFAULT_SECONDS);

  /** The JSON line of a document or of its failure. A pipeline that cannot start fails the job. */
  String line(Input input) {
    EnginePool engines = POOLS.computeIfAbsent(descriptor, ExecutorPipeline::start);
    try {
      return TimeLimit.call(() -> analyse(input, engines), LIMIT, "measeval " + input.name());
    } catch (ExecutionException e) {
      return ResultJson.failureLine(input.name(), Failures.describe(e));
    } catch (TimeoutException e) {
      return ResultJson.failureLine(
          input.name(), "gave up after " + LIMIT.toSeconds() + " s. Split the document.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Spark stopped the task");
    }
  }

  private String analyse(Input input, EnginePool engines) throws UIMAException, IOException {
    return engines.run(
        (engine, jcas) -> {
          input.read(jcas);
          engine.process(jcas);
          return ResultJson.line(DocumentResult.of(jcas), task);
        });
  }

  private static EnginePool start(String descriptor) {
    LOG.info("Loading the MeasEval models");
    XMLInputSource xml =
        new XMLInputSource(new ByteArrayInputStream(descriptor.getBytes(UTF_8)), null);
    try {
      return new EnginePool(UIMAFramework.getXMLParser().parseAnalysisEngineDescription(xml));
    } catch (UIMAException e) {
      throw new IllegalStateException(Failures.describe(e), e);
    }
  }
}
