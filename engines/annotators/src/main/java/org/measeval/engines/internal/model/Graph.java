package org.measeval.engines.internal.model;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;

/** One ONNX session. Any number of threads may run it at once; its {@link Bundle} closes it. */
public final class Graph {
  private static final AtomicInteger OPEN_SESSIONS = new AtomicInteger();

  private final String name;
  private final OrtEnvironment environment;
  private final OrtSession session;

  Graph(String name, byte[] model, Execution execution) {
    this.name = name;
    try {
      environment = OrtEnvironment.getEnvironment();
      environment.setTelemetry(false);
      try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
        execution.configure(options);
        session = environment.createSession(model, options);
      }
    } catch (OrtException e) {
      throw new ModelException(
          "ONNX Runtime cannot load %s on %s: %s. Use the cpu provider, or train the bundle again."
              .formatted(name, execution.provider(), e.getMessage()),
          e);
    } catch (LinkageError e) {
      throw new ModelException(
          ("ONNX Runtime's native library does not load (%s). It needs Linux, Windows or macOS on"
                  + " Apple silicon, and a java.io.tmpdir from which programs may run.")
              .formatted(e),
          e);
    }
    OPEN_SESSIONS.incrementAndGet();
  }

  /** How many sessions this JVM holds, for leak tests. */
  public static int openSessions() {
    return OPEN_SESSIONS.get();
  }

  /**
   * Runs the graph and returns its outputs, which must all be floats, by name.
   *
   * @throws CancellationException if the thread was interrupted, as it is when a document's time is
   *     up
   */
  public Map<String, Output> run(Map<String, Tensor> inputs) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted before a run of " + name);
    }
    Map<String, OnnxTensor> tensors = new HashMap<>();
    try {
      for (Map.Entry<String, Tensor> input : inputs.entrySet()) {
        tensors.put(input.getKey(), input.getValue().allocate(environment));
      }
      try (OrtSession.Result result = session.run(tensors)) {
        Map<String, Output> outputs = new HashMap<>();
        for (Map.Entry<String, OnnxValue> output : result) {
          outputs.put(output.getKey(), new Output((OnnxTensor) output.getValue()));
        }
        return outputs;
      }
    } catch (OrtException e) {
      throw new ModelException("ONNX Runtime failed on %s: %s".formatted(name, e.getMessage()), e);
    } finally {
      OnnxValue.close(tensors);
    }
  }

  /** Runs the graph and returns the one output that is named. */
  public Output run(Map<String, Tensor> inputs, String outputName) {
    Output output = run(inputs).get(outputName);
    if (output == null) {
      throw new ModelException(
          "%s has no output '%s'. Train the bundle again.".formatted(name, outputName));
    }
    return output;
  }

  void close() {
    try {
      session.close();
      OPEN_SESSIONS.decrementAndGet();
    } catch (OrtException e) {
      throw new ModelException("ONNX Runtime cannot close " + name, e);
    }
  }
}
