package org.measeval.evaluation.benchmark;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.ProcessTraceEvent;
import org.measeval.io.reader.internal.Input;
import org.measeval.pipelines.internal.EnginePool;
import org.measeval.type.Quantity;

/** What a set of documents holds, and how long each stage spends on it. */
final class Workload {
  private static final Pattern WORD = Pattern.compile("\\S+");

  private final List<String> passes = new ArrayList<>();
  private final Map<String, Long> stageMillis = new LinkedHashMap<>();
  private int documents;
  private long words;
  private long sentences;

  private Workload() {}

  /** Runs the engines over the documents, several at a time. */
  static Workload measure(Iterable<Input> inputs, EnginePool engines, int threads)
      throws InterruptedException, ExecutionException {
    Workload workload = new Workload();
    List<Callable<Boolean>> jobs = new ArrayList<>();
    for (Input input : inputs) {
      jobs.add(() -> engines.run((engine, jcas) -> workload.analyse(input, engine, jcas)));
    }
    ExecutorService workers = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Boolean> job : workers.invokeAll(jobs)) {
        job.get();
      }
    } finally {
      workers.shutdownNow();
    }
    return workload;
  }

  /** What the baseline encodes: each sentence once, and once more for each of its quantities. */
  List<String> passes() {
    return Collections.unmodifiableList(passes);
  }

  /**
   * The time of reading and of each annotator, summed over all threads, in the pipeline's order.
   */
  Map<String, Long> stageMillis() {
    return Collections.unmodifiableMap(stageMillis);
  }

  int documents() {
    return documents;
  }

  long words() {
    return words;
  }

  long sentences() {
    return sentences;
  }

  long quantities() {
    return passes.size() - sentences;
  }

  private boolean analyse(Input input, AnalysisEngine engine, JCas jcas)
      throws UIMAException, IOException {
    long start = System.nanoTime();
    input.read(jcas);
    addTime("Reading", Math.round((System.nanoTime() - start) / 1e6));
    addTimes(engine.process(jcas).getEvents());
    count(jcas);
    return true;
  }

  private void addTimes(List<ProcessTraceEvent> events) {
    for (ProcessTraceEvent event : events) {
      if (event.getSubEvents().isEmpty()) {
        String name = event.getComponentName();
        addTime(name.substring(name.lastIndexOf('.') + 1), event.getDuration());
      } else {
        addTimes(event.getSubEvents());
      }
    }
  }

  private synchronized void addTime(String stage, long millis) {
    stageMillis.merge(stage, millis, Long::sum);
  }

  private synchronized void count(JCas jcas) {
    documents++;
    words += WORD.matcher(jcas.getDocumentText()).results().count();
    for (Sentence sentence : jcas.select(Sentence.class)) {
      sentences++;
      int quantities = (int) jcas.select(Quantity.class).coveredBy(sentence).count();
      passes.addAll(Collections.nCopies(1 + quantities, sentence.getCoveredText()));
    }
  }
}
