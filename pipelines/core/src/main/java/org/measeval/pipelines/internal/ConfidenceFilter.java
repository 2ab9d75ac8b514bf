package org.measeval.pipelines.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.Feature;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;
import org.measeval.type.Unit;

/**
 * Drops doubtful predictions from the CAS, so that every output format agrees. It runs last: a
 * doubtful second meaning of a symbol must still keep the resolver from linking to the first.
 */
public final class ConfidenceFilter extends Stage {

  /** The lowest confidence that is kept. */
  public static final String PARAM_MIN_CONFIDENCE = "minConfidence";

  @ConfigurationParameter(name = PARAM_MIN_CONFIDENCE)
  private float minConfidence;

  /** A filter with this threshold. */
  public static AnalysisEngineDescription description(double minConfidence)
      throws ResourceInitializationException {
    return AnalysisEngineFactory.createEngineDescription(
        ConfidenceFilter.class, PARAM_MIN_CONFIDENCE, (float) minConfidence);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of();
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) {
    Set<Annotation> dropped = new HashSet<>();
    filterMeasurements(jcas, dropped, output);
    filterSymbols(jcas, dropped);
    dropped.forEach(output::remove);
  }

  private void filterMeasurements(JCas jcas, Set<Annotation> dropped, StageOutput output) {
    Map<Integer, Quantity> quantities = new HashMap<>();
    for (Quantity quantity : jcas.select(Quantity.class)) {
      quantities.put(quantity.getSetId(), quantity);
      if (isDoubtful(quantity)) {
        dropped.add(quantity);
      }
    }
    quantities.remove(0);
    for (Class<? extends Annotation> type :
        List.of(Unit.class, MeasuredEntity.class, MeasuredProperty.class, Qualifier.class)) {
      for (Annotation member : jcas.select(type)) {
        Quantity quantity = quantities.get(member.getIntValue(feature(member, "setId")));
        if (dropped.contains(quantity) || (!(member instanceof Unit) && isDoubtful(member))) {
          dropped.add(member);
        }
      }
    }
    for (MeasurementRelation relation : jcas.select(MeasurementRelation.class)) {
      Quantity quantity = quantities.get(relation.getSetId());
      if (quantity != null
          && dropped.contains(relation.getDependent())
          && !dropped.contains(relation.getGovernor())) {
        output.update(() -> linkDirectly(jcas, relation, quantity));
      }
    }
  }

  /** Mends a chain whose middle is dropped. The new link stays the linker's, who may replace it. */
  private static void linkDirectly(JCas jcas, MeasurementRelation broken, Quantity quantity) {
    MeasurementRelation link =
        new MeasurementRelation(jcas, quantity.getBegin(), quantity.getEnd());
    link.setGovernor(broken.getGovernor());
    link.setDependent(quantity);
    link.setLabel(broken.getGovernor() instanceof Qualifier ? "Qualifies" : "HasQuantity");
    link.setSetId(broken.getSetId());
    link.setConfidence(broken.getConfidence());
    link.setSource(broken.getSource());
    link.addToIndexes();
    if (broken.getGovernor() instanceof Qualifier qualifier) {
      qualifier.setQualifies("quantity");
    }
  }

  private void filterSymbols(JCas jcas, Set<Annotation> dropped) {
    jcas.select(Symbol.class).filter(this::isDoubtful).forEach(dropped::add);
    jcas.select(SymbolDescription.class).filter(this::isDoubtful).forEach(dropped::add);
    jcas.select(SymbolRelation.class).filter(this::isDoubtful).forEach(dropped::add);
    jcas.select(MeasurementRelation.class)
        .filter(relation -> relation.getDependent() instanceof Symbol && isDoubtful(relation))
        .forEach(dropped::add);
  }

  /** A host's own annotations have no source and no confidence, and stay. */
  private boolean isDoubtful(Annotation annotation) {
    return annotation.getStringValue(feature(annotation, "source")) != null
        && annotation.getFloatValue(feature(annotation, "confidence")) < minConfidence;
  }

  private static Feature feature(Annotation annotation, String name) {
    return annotation.getType().getFeatureByBaseName(name);
  }
}
