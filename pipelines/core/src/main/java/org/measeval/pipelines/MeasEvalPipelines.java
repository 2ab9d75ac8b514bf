package org.measeval.pipelines;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.ConfigurationParameterFactory;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.model.ModelStage;
import org.measeval.engines.measurement.ContextTagger;
import org.measeval.engines.measurement.MeasurementRelationLinker;
import org.measeval.engines.measurement.MeasurementSymbolLinker;
import org.measeval.engines.measurement.NumberNormalizer;
import org.measeval.engines.measurement.QuantityTagger;
import org.measeval.engines.measurement.UnitModifierAnnotator;
import org.measeval.engines.symbol.SymbolRelationLinker;
import org.measeval.engines.symbol.SymbolResolver;
import org.measeval.engines.symbol.SymbolSpanRanker;
import org.measeval.engines.text.SentenceSplitter;
import org.measeval.engines.text.StructureAnnotator;
import org.measeval.pipelines.internal.ConfidenceFilter;

/** The ready-made aggregates. Each keeps the paragraphs, sentences and tokens that a CAS has. */
public final class MeasEvalPipelines {
  private MeasEvalPipelines() {}

  /** Finds quantities with their values, units, entities, properties and qualifiers. */
  public static AnalysisEngineDescription measurements() throws ResourceInitializationException {
    return of(Task.MEASUREMENTS, PipelineOptions.defaults());
  }

  /** Finds mathematical symbols and what they mean. */
  public static AnalysisEngineDescription symbols() throws ResourceInitializationException {
    return of(Task.SYMBOLS, PipelineOptions.defaults());
  }

  /** Finds measurements and symbols, and links each measurement to its symbol. */
  public static AnalysisEngineDescription all() throws ResourceInitializationException {
    return of(Task.ALL, PipelineOptions.defaults());
  }

  /** The aggregate for a task, with other models or settings. */
  public static AnalysisEngineDescription of(Task task, PipelineOptions options)
      throws ResourceInitializationException {
    List<AnalysisEngineDescription> stages = new ArrayList<>();
    stages.add(StructureAnnotator.description());
    stages.add(SentenceSplitter.description());
    if (task.hasMeasurements()) {
      stages.addAll(measurementStages(options));
    }
    if (task.hasSymbols()) {
      stages.addAll(symbolStages(options));
    }
    if (task == Task.ALL) {
      stages.add(MeasurementSymbolLinker.description());
    }
    if (options.minConfidence > 0) {
      stages.add(ConfidenceFilter.description(options.minConfidence));
    }
    AggregateBuilder aggregate = new AggregateBuilder();
    for (AnalysisEngineDescription stage : stages) {
      String className = stage.getAnnotatorImplementationName();
      aggregate.add(className.substring(className.lastIndexOf('.') + 1), stage);
    }
    return aggregate.createAggregateDescription();
  }

  private static List<AnalysisEngineDescription> measurementStages(PipelineOptions options)
      throws ResourceInitializationException {
    return List.of(
        NumberNormalizer.description(),
        withModel(
            withUnits(QuantityTagger.description(), options), options.measurementModel, options),
        withModel(
            withUnits(UnitModifierAnnotator.description(), options),
            options.measurementModel,
            options),
        withModel(ContextTagger.description(), options.measurementModel, options),
        MeasurementRelationLinker.description());
  }

  private static List<AnalysisEngineDescription> symbolStages(PipelineOptions options)
      throws ResourceInitializationException {
    AnalysisEngineDescription ranker =
        set(SymbolSpanRanker.description(), SymbolSpanRanker.PARAM_TOP_K, options.topK);
    return List.of(
        withModel(ranker, options.symbolModel, options),
        withModel(SymbolRelationLinker.description(), options.symbolModel, options),
        SymbolResolver.description());
  }

  private static AnalysisEngineDescription withUnits(
      AnalysisEngineDescription stage, PipelineOptions options) {
    String location = options.unitsFile == null ? null : options.unitsFile.toString();
    return set(stage, UnitModifierAnnotator.PARAM_UNITS_LOCATION, location);
  }

  private static AnalysisEngineDescription withModel(
      AnalysisEngineDescription stage, @Nullable String location, PipelineOptions options) {
    set(stage, ModelStage.PARAM_MODEL_LOCATION, location);
    set(stage, ModelStage.PARAM_MODEL_THREADS, options.threads);
    return set(stage, ModelStage.PARAM_EXECUTION_PROVIDER, options.executionProvider);
  }

  private static AnalysisEngineDescription set(
      AnalysisEngineDescription stage, String parameter, @Nullable Object value) {
    if (value != null) {
      ConfigurationParameterFactory.setParameter(stage, parameter, value);
    }
    return stage;
  }
}
