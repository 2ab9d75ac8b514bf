package org.measeval.pipelines.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;

/**
 * Lends each calling thread an engine and a CAS of its own, as neither is thread-safe. The pool
 * grows to the number of simultaneous callers. Its engines share their models.
 */
public final class EnginePool implements AutoCloseable {
  private final AnalysisEngineDescription description;
  private final Deque<Worker> idle = new ArrayDeque<>();
  private boolean closed;

  /** Starts one engine at once, so that a bad set-up shows before the first document. */
  public EnginePool(AnalysisEngineDescription description) throws ResourceInitializationException {
    this.description = description;
    idle.push(start());
  }

  /** Runs a job on an empty CAS, which it must not keep. */
  public <T> T run(Job<T> job) throws UIMAException, IOException {
    Worker worker = takeIdle();
    if (worker == null) {
      worker = start();
    }
    try {
      return job.run(worker.engine(), worker.jcas());
    } finally {
      worker.jcas().reset();
      giveBack(worker);
    }
  }

  /** Destroys the idle engines now, and each busy one when its job ends. */
  @Override
  public synchronized void close() {
    closed = true;
    idle.forEach(worker -> worker.engine().destroy());
    idle.clear();
  }

  private Worker start() throws ResourceInitializationException {
    // UIMA resolves imports in the description that it is given, so each engine gets a copy.
    AnalysisEngine engine =
        AnalysisEngineFactory.createEngine((AnalysisEngineDescription) description.clone());
    return new Worker(engine, engine.newJCas());
  }

  private synchronized @Nullable Worker takeIdle() {
    if (closed) {
      throw new IllegalStateException("The pipeline is closed. Create a new one.");
    }
    return idle.poll();
  }

  private synchronized void giveBack(Worker worker) {
    if (closed) {
      worker.engine().destroy();
    } else {
      idle.push(worker);
    }
  }

  /**
   * Work on one document.
   *
   * @param <T> what it yields
   */
  @FunctionalInterface
  public interface Job<T> {
    /** Fills the CAS, processes it and reads the results out. */
    T run(AnalysisEngine engine, JCas jcas) throws UIMAException, IOException;
  }

  private record Worker(AnalysisEngine engine, JCas jcas) {}
}
