package org.measeval.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Execution;
import org.measeval.engines.internal.model.Manifest;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;
import picocli.CommandLine.Option;

/** The flags that decide what is extracted, and by which models. */
final class PipelineFlags {
  private static final String MEASUREMENTS = "measurements";
  private static final String SYMBOLS = "symbols";

  @Option(
      names = "--task",
      paramLabel = "TASK",
      description = "all (the default), measurements or symbols.")
  private Task task = Task.ALL;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A bundle from 'measeval train', in place of the shipped one for its task.")
  private List<String> models = new ArrayList<>();

  @Option(
      names = "--min-confidence",
      paramLabel = "P",
      description = "Leave out what has a lower confidence, from 0 (the default) to 1.")
  private double minConfidence;

  @Option(
      names = "--top-k",
      paramLabel = "N",
      description = "The candidate spans per window for symbol linking. Fewer is faster.")
  private @Nullable Integer topK;

  @Option(names = "--units", paramLabel = "FILE", description = "A file of further units.")
  private @Nullable Path units;

  @Option(
      names = "--execution-provider",
      paramLabel = "NAME",
      description = "The ONNX Runtime execution provider (default: cpu).")
  private @Nullable String executionProvider;

  Task task() {
    return task;
  }

  /** The checked options. Each bundle goes to the task that its manifest names. */
  PipelineOptions options() {
    PipelineOptions options = PipelineOptions.defaults().withMinConfidence(minConfidence);
    for (Map.Entry<String, String> model : modelsByTask().entrySet()) {
      if (model.getKey().equals(MEASUREMENTS) && task.hasMeasurements()) {
        options = options.withMeasurementModel(model.getValue());
      } else if (model.getKey().equals(SYMBOLS) && task.hasSymbols()) {
        options = options.withSymbolModel(model.getValue());
      } else {
        throw new UsageException(
            "The bundle %s is for %s, which this --task does not extract. Change one of the two."
                .formatted(model.getValue(), model.getKey()));
      }
    }
    if (units != null && !Files.isRegularFile(units)) {
      throw new UsageException(units + ": no such file. Check the path after --units.");
    }
    options = topK == null ? options : options.withTopK(topK);
    options = units == null ? options : options.withUnitsFile(units);
    return executionProvider == null ? options : options.withExecutionProvider(executionProvider);
  }

  /** Starts to load the bundles that a task will need. */
  ModelPreloader preload(Task needed, int modelThreads) {
    Map<String, String> given = modelsByTask();
    Map<String, String> locations = new TreeMap<>();
    if (needed.hasMeasurements()) {
      locations.put(MEASUREMENTS, Bundle.defaultLocation(MEASUREMENTS));
    }
    if (needed.hasSymbols()) {
      locations.put(SYMBOLS, Bundle.defaultLocation(SYMBOLS));
    }
    locations.replaceAll(given::getOrDefault);
    String provider = Objects.requireNonNullElse(executionProvider, Execution.DEFAULT.provider());
    return new ModelPreloader(locations, new Execution(provider, modelThreads));
  }

  /** A text that is the same for two runs only if these flags give them the same results. */
  String fingerprint() throws IOException {
    List<Manifest> manifests = modelsByTask().values().stream().map(Manifest::of).toList();
    String lexicon = units == null ? "" : Manifest.checksum(Files.readAllBytes(units));
    return "%s %s %s %s %s %s"
        .formatted(task, manifests, minConfidence, topK, lexicon, executionProvider);
  }

  private Map<String, String> modelsByTask() {
    Map<String, String> byTask = new TreeMap<>();
    for (String model : models) {
      String modelTask = Manifest.of(model).task();
      String other = byTask.put(modelTask, model);
      if (other != null) {
        throw new UsageException(
            "%s and %s are both for %s. Give one --model for each task."
                .formatted(other, model, modelTask));
      }
    }
    return byTask;
  }
}
