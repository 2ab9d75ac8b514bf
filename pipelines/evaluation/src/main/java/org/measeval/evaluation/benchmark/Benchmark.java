package org.measeval.evaluation.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.pipelines.internal.EnginePool;

/**
 * Times the product as a user runs it: as a process of its own, from start to exit.
 *
 * @param command starts the product; the inputs are appended to it
 * @param engine the same pipeline, which runs once more in this process to time its stages
 * @param threads the threads that the command uses, and so the baseline
 * @param baseline the system to compare with, if any
 */
public record Benchmark(
    List<String> command,
    AnalysisEngineDescription engine,
    int threads,
    @Nullable Baseline baseline) {
  private static final int STARTS = 3;
  private static final String PARAGRAPH =
      "The steel rods were about 25 mm long, and were annealed at 450 °C for 2 h. Their density is"
          + " $\\rho = m/V$, where $m$ is the mass and $V$ is the volume.";

  /** Measures one thing after another, and returns the report. */
  public String run(List<String> inputs, Consumer<String> progress)
      throws IOException,
          InterruptedException,
          ExecutionException,
          ResourceInitializationException {
    Path scratch = Files.createTempDirectory("measeval-benchmark");
    try {
      progress.accept("Timing the product on the inputs.");
      ProcessCost product = time(inputs, scratch);
      progress.accept("Timing its start.");
      double startSeconds = timeStart(scratch);
      progress.accept("Timing each stage.");
      Workload workload = timeStages(inputs);
      Baseline.Timing timing = null;
      if (baseline != null) {
        progress.accept("Timing the baseline, " + baseline.encoder() + ".");
        timing = baseline.time(workload.passes(), threads, scratch, progress);
      }
      return new BenchmarkReport(workload, threads, product, startSeconds, timing).text();
    } finally {
      delete(scratch);
    }
  }

  private ProcessCost time(List<String> inputs, Path scratch)
      throws IOException, InterruptedException {
    return ProcessCost.of(
        Stream.concat(command.stream(), inputs.stream()).toList(), scratch.resolve("log"));
  }

  private double timeStart(Path scratch) throws IOException, InterruptedException {
    Path paragraph = Files.writeString(scratch.resolve("paragraph.txt"), PARAGRAPH);
    List<Double> seconds = new ArrayList<>();
    for (int i = 0; i < STARTS; i++) {
      seconds.add(time(List.of(paragraph.toString()), scratch).seconds());
    }
    Collections.sort(seconds);
    return seconds.get(STARTS / 2);
  }

  private Workload timeStages(List<String> inputs)
      throws IOException,
          InterruptedException,
          ExecutionException,
          ResourceInitializationException {
    try (EnginePool engines = new EnginePool(engine)) {
      Workload workload =
          Workload.measure(Inputs.of(inputs, InputStream.nullInputStream()), engines, threads);
      if (workload.sentences() == 0) {
        throw new IOException("The inputs hold no sentence to time. Give some papers.");
      }
      return workload;
    }
  }

  private static void delete(Path scratch) throws IOException {
    try (Stream<Path> files = Files.list(scratch)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(scratch);
  }
}
