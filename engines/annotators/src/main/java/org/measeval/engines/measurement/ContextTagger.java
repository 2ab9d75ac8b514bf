package org.measeval.engines.measurement;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.ModelStage;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.tagging.CasProse;
import org.measeval.engines.internal.tagging.Context;
import org.measeval.engines.internal.tagging.ContextModel;
import org.measeval.engines.internal.tagging.QuantityModel;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;
import org.measeval.type.Unit;

/**
 * Finds what each quantity measures: its entity, property and qualifiers, which get the quantity's
 * {@code setId}. A quantity to which the host gave an entity is left as it is.
 */
@ResourceMetaData(
    name = "Context Tagger",
    description = "Finds the measured entity, the property and the qualifiers of each quantity.")
@TypeCapability(
    inputs = {Sentence._TypeName, Quantity._TypeName},
    outputs = {MeasuredEntity._TypeName, MeasuredProperty._TypeName, Qualifier._TypeName})
@LanguageCapability("en")
public class ContextTagger extends ModelStage {
  private @Nullable ContextModel model;

  /** Describes this annotator, with the default English model. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(ContextTagger.class);
  }

  /** Describes this annotator, with the bundle at a path or {@code classpath:} location. */
  public static AnalysisEngineDescription description(String modelLocation)
      throws ResourceInitializationException {
    return createEngineDescription(ContextTagger.class, PARAM_MODEL_LOCATION, modelLocation);
  }

  @Override
  protected String task() {
    return QuantityModel.TASK;
  }

  @Override
  protected void load(Bundle opened) {
    model = new ContextModel(opened);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(needsSentences(), new Prerequisite("QuantityTagger", Quantity._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) throws AnalysisEngineProcessException {
    List<Quantity> quantities = jcas.select(Quantity.class).asList();
    List<List<Context>> contexts =
        Objects.requireNonNull(model)
            .contexts(CasProse.of(jcas, sentences(jcas)), Spans.of(quantities));
    Set<Integer> supplied =
        jcas.select(MeasuredEntity.class)
            .filter(entity -> !output.replaces(entity))
            .map(MeasuredEntity::getSetId)
            .collect(Collectors.toSet());
    int lastSetId = quantities.stream().mapToInt(Quantity::getSetId).max().orElse(0);
    for (int i = 0; i < quantities.size(); i++) {
      int setId = quantities.get(i).getSetId();
      if (setId == 0) {
        setId = ++lastSetId;
        assign(jcas, quantities.get(i), setId, output);
      } else if (supplied.contains(setId)) {
        continue;
      }
      for (Context context : contexts.get(i)) {
        output.add(annotation(jcas, context, setId));
      }
    }
  }

  private static void assign(JCas jcas, Quantity quantity, int setId, StageOutput output) {
    output.update(() -> quantity.setSetId(setId));
    for (Unit unit : jcas.select(Unit.class).coveredBy(quantity)) {
      if (unit.getSetId() == 0) {
        output.update(() -> unit.setSetId(setId));
      }
    }
  }

  private static Annotation annotation(JCas jcas, Context context, int setId) {
    Span span = context.found().span();
    float confidence = context.found().confidence();
    return switch (context.role()) {
      case ENTITY -> {
        MeasuredEntity entity = new MeasuredEntity(jcas, span.begin(), span.end());
        entity.setSetId(setId);
        entity.setConfidence(confidence);
        yield entity;
      }
      case PROPERTY -> {
        MeasuredProperty property = new MeasuredProperty(jcas, span.begin(), span.end());
        property.setSetId(setId);
        property.setConfidence(confidence);
        yield property;
      }
      case QUALIFIER -> {
        Qualifier qualifier = new Qualifier(jcas, span.begin(), span.end());
        qualifier.setSetId(setId);
        qualifier.setConfidence(confidence);
        qualifier.setQualifies(context.qualifies());
        yield qualifier;
      }
    };
  }
}
