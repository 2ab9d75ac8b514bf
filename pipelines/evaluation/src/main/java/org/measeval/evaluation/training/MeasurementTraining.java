package org.measeval.evaluation.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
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
import org.measeval.io.corpus.internal.MeasEvalCas;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import org.measeval.io.corpus.internal.MeasEvalDocument;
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
        Map.entry("entityThreshold", 0.3),
        Map.entry("entitySlope", 1.0),
        Map.entry("entityBias", 0.0),
        Map.entry("propertyThreshold", 0.45),
        Map.entry("propertySlope", 1.0),
        Map.entry("propertyBias", 0.0),
        Map.entry("qualifierThreshold", 0.3),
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
    EarlierStages stages = new EarlierStages();
    List<Example> quantities = new ArrayList<>();
    for (Path corpus : request.corpora()) {
      for (MeasEvalDocument document : MeasEvalCorpus.read(corpus)) {
        JCas jcas = stages.emptyCas();
        MeasEvalCas.addGold(document, jcas);
        Prose prose = stages.read(jcas);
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
      Distillation.writeInstances(request, stages, vocabulary, sink, progress);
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
