package org.measeval.evaluation.training;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Execution;
import org.measeval.engines.internal.model.WordPieces;
import org.measeval.engines.internal.modifier.ModifierClassifier;
import org.measeval.engines.internal.modifier.ModifierTraining;
import org.measeval.engines.internal.modifier.ModifierTraining.Example;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.tagging.CasProse;
import org.measeval.engines.internal.tagging.Context;
import org.measeval.engines.internal.tagging.InstanceWriter;
import org.measeval.engines.internal.tagging.InstanceWriter.Labelled;
import org.measeval.engines.internal.tagging.Prose;
import org.measeval.engines.internal.tagging.QuantityModel;
import org.measeval.engines.internal.tagging.Role;
import org.measeval.engines.internal.tagging.Teachers;
import org.measeval.engines.measurement.NumberNormalizer;
import org.measeval.engines.text.SentenceSplitter;
import org.measeval.engines.text.StructureAnnotator;
import org.measeval.io.corpus.internal.MeasEvalCas;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import org.measeval.io.corpus.internal.MeasEvalDocument;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

/**
 * Trains both measurement taggers and the modifier classifier, from MeasEval corpora and from text
 * that teachers label.
 */
public final class MeasurementTraining implements TrainingTask {

  @Override
  public String name() {
    return QuantityModel.TASK;
  }

  @Override
  public List<String> labels() {
    return List.of("Quantity", "MeasuredEntity", "MeasuredProperty", "Qualifier");
  }

  @Override
  public Map<String, Double> trainingSettings() {
    return Map.of(
        "seed", 1.0,
        "epochs", 8.0,
        "batchSize", 8.0,
        "learningRate", 8e-5,
        "headLearningRate", 1e-3,
        "layerDecay", 0.9,
        "layers", 0.0,
        "sharedLayers", 0.0,
        "maskedPieces", 0.05);
  }

  @Override
  public Map<String, Double> decodingSettings() {
    return Map.ofEntries(
        Map.entry("temperature", 1.0),
        Map.entry("quantitySlope", 1.0),
        Map.entry("quantityBias", 0.0),
        Map.entry("entityThreshold", 0.1),
        Map.entry("entitySlope", 1.0),
        Map.entry("entityBias", 0.0),
        Map.entry("propertyThreshold", 0.35),
        Map.entry("propertySlope", 1.0),
        Map.entry("propertyBias", 0.0),
        Map.entry("qualifierThreshold", 0.45),
        Map.entry("qualifierSlope", 1.0),
        Map.entry("qualifierBias", 0.0));
  }

  @Override
  public Map<String, byte[]> prepare(
      TrainingRequest request,
      Map<String, Double> settings,
      WordPieces vocabulary,
      Consumer<Object> sink,
      Consumer<String> progress)
      throws IOException, UIMAException {
    InstanceWriter writer = new InstanceWriter(vocabulary, sink::accept);
    AnalysisEngine earlierStages =
        createEngine(
            createEngineDescription(
                StructureAnnotator.description(),
                SentenceSplitter.description(),
                NumberNormalizer.description()));
    JCas jcas = JCasFactory.createJCas();
    List<Example> quantities = new ArrayList<>();
    for (Path corpus : request.corpora()) {
      for (MeasEvalDocument document : MeasEvalCorpus.read(corpus)) {
        jcas.reset();
        MeasEvalCas.addGold(document, jcas);
        earlierStages.process(jcas);
        Prose prose = prose(jcas);
        writer.writeLabelled(prose, CasProse.cues(jcas), measurements(jcas));
        jcas.select(Quantity.class).forEach(quantity -> quantities.add(example(prose, quantity)));
      }
    }
    if (quantities.isEmpty()) {
      throw new IOException(
          "%s holds no labelled quantity. Add the corpus's .tsv files."
              .formatted(request.corpora()));
    }
    progress.accept("Read %d labelled quantities.".formatted(quantities.size()));
    if (!request.teachers().isEmpty()) {
      distil(request, earlierStages, writer, progress);
    }
    return Map.of(ModifierClassifier.FILE, ModifierTraining.train(quantities));
  }

  private static Example example(Prose prose, Quantity quantity) {
    Span span = Spans.of(quantity);
    Span words = prose.wordsIn(span);
    Span sentence = words.length() > 0 ? prose.sentenceOf(words.begin()).span() : span;
    Set<String> modifiers = new TreeSet<>(List.of(quantity.getModifiers().toArray()));
    return new Example(prose.text(), sentence, span, modifiers);
  }

  private static void distil(
      TrainingRequest request,
      AnalysisEngine earlierStages,
      InstanceWriter writer,
      Consumer<String> progress)
      throws IOException, UIMAException {
    List<Bundle> bundles = new ArrayList<>();
    try {
      Execution execution = new Execution("cpu", request.threads());
      for (Path teacher : request.teachers()) {
        bundles.add(Bundle.open(teacher.toString(), QuantityModel.TASK, execution));
      }
      Teachers teachers = new Teachers(bundles);
      JCas jcas = JCasFactory.createJCas();
      List<String> paths = request.unlabelled().stream().map(Path::toString).toList();
      for (Input input : Inputs.of(paths, InputStream.nullInputStream())) {
        progress.accept("The teachers label " + input.name());
        jcas.reset();
        input.read(jcas);
        earlierStages.process(jcas);
        teachers.teach(prose(jcas), CasProse.cues(jcas), writer);
      }
    } finally {
      bundles.forEach(Bundle::close);
    }
  }

  private static Prose prose(JCas jcas) {
    return CasProse.of(jcas, Spans.of(jcas.select(Sentence.class)));
  }

  private static List<Labelled> measurements(JCas jcas) {
    Map<Integer, List<Context>> sets = new HashMap<>();
    for (MeasuredEntity entity : jcas.select(MeasuredEntity.class)) {
      add(sets, entity.getSetId(), Role.ENTITY, entity, null);
    }
    for (MeasuredProperty property : jcas.select(MeasuredProperty.class)) {
      add(sets, property.getSetId(), Role.PROPERTY, property, null);
    }
    for (Qualifier qualifier : jcas.select(Qualifier.class)) {
      add(sets, qualifier.getSetId(), Role.QUALIFIER, qualifier, qualifier.getQualifies());
    }
    return jcas.select(Quantity.class)
        .map(it -> new Labelled(Spans.of(it), sets.getOrDefault(it.getSetId(), List.of())))
        .toList();
  }

  private static void add(
      Map<Integer, List<Context>> sets,
      int setId,
      Role role,
      Annotation span,
      @Nullable String qualifies) {
    sets.computeIfAbsent(setId, absent -> new ArrayList<>())
        .add(new Context(role, new ScoredSpan(Spans.of(span), 1), qualifies));
  }
}
