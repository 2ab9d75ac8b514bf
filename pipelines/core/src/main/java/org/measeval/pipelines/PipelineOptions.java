package org.measeval.pipelines;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The settings that users of a whole pipeline most often change. It is immutable: each {@code with}
 * method returns a changed copy. What is not set keeps its annotator's default.
 */
public final class PipelineOptions {
  private static final PipelineOptions DEFAULTS =
      new PipelineOptions(null, null, null, null, null, null, 0);

  final @Nullable String measurementModel;
  final @Nullable String symbolModel;
  final @Nullable Integer topK;
  final @Nullable Path unitsFile;
  final @Nullable Integer threads;
  final @Nullable String executionProvider;
  final double minConfidence;

  private PipelineOptions(
      @Nullable String measurementModel,
      @Nullable String symbolModel,
      @Nullable Integer topK,
      @Nullable Path unitsFile,
      @Nullable Integer threads,
      @Nullable String executionProvider,
      double minConfidence) {
    this.measurementModel = measurementModel;
    this.symbolModel = symbolModel;
    this.topK = topK;
    this.unitsFile = unitsFile;
    this.threads = threads;
    this.executionProvider = executionProvider;
    this.minConfidence = minConfidence;
  }

  /** The shipped models, with every result kept. */
  public static PipelineOptions defaults() {
    return DEFAULTS;
  }

  /** Uses the measurement bundle at a path or a {@code classpath:} location. */
  public PipelineOptions withMeasurementModel(String location) {
    return new PipelineOptions(
        location, symbolModel, topK, unitsFile, threads, executionProvider, minConfidence);
  }

  /** Uses the symbol bundle at a path or a {@code classpath:} location. */
  public PipelineOptions withSymbolModel(String location) {
    return new PipelineOptions(
        measurementModel, location, topK, unitsFile, threads, executionProvider, minConfidence);
  }

  /** Keeps this many candidate spans of each window for the symbol linker. */
  public PipelineOptions withTopK(int count) {
    require(count >= 1, "The number of candidate spans must be 1 or more, not " + count + ".");
    return new PipelineOptions(
        measurementModel, symbolModel, count, unitsFile, threads, executionProvider, minConfidence);
  }

  /** Adds the units of this file to the lexicon. */
  public PipelineOptions withUnitsFile(Path file) {
    return new PipelineOptions(
        measurementModel, symbolModel, topK, file, threads, executionProvider, minConfidence);
  }

  /** Lets the models use this many threads on one document. Results do not depend on it. */
  public PipelineOptions withThreads(int count) {
    require(count >= 1, "The number of threads must be 1 or more, not " + count + ".");
    return new PipelineOptions(
        measurementModel, symbolModel, topK, unitsFile, count, executionProvider, minConfidence);
  }

  /** Runs the models on this ONNX execution provider, such as {@code cuda}. */
  public PipelineOptions withExecutionProvider(String name) {
    return new PipelineOptions(
        measurementModel, symbolModel, topK, unitsFile, threads, name, minConfidence);
  }

  /** Drops the results whose confidence is below this probability. */
  public PipelineOptions withMinConfidence(double probability) {
    require(
        probability >= 0 && probability <= 1,
        "The minimum confidence must lie between 0 and 1, not at " + probability + ".");
    return new PipelineOptions(
        measurementModel, symbolModel, topK, unitsFile, threads, executionProvider, probability);
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
