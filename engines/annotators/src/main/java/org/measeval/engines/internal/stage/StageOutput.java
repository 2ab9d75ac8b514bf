package org.measeval.engines.internal.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.Type;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.StageRun;
import org.measeval.type.SymbolRelation;

/**
 * The pending changes of one stage to one CAS. Nothing shows before they are committed, so a
 * failure leaves no half result. They then replace what an earlier run of the stage made, and what
 * later stages built on that.
 */
public final class StageOutput {
  private static final String OWN_TYPES = "org.measeval.type.";

  private final JCas jcas;
  private final String stage;
  private final Set<String> outdated = new HashSet<>();
  private final List<Annotation> added = new ArrayList<>();
  private final List<Runnable> updates = new ArrayList<>();
  private final Set<Annotation> removed = Collections.newSetFromMap(new IdentityHashMap<>());

  StageOutput(JCas jcas, String stage) {
    this.jcas = jcas;
    this.stage = stage;
    outdated.add(stage);
    outdated.addAll(Dependents.of(stage));
  }

  /** Signs a new annotation with the stage's name, and indexes it on commit. */
  public <A extends Annotation> A add(A annotation) {
    if (annotation.getType().getName().startsWith(OWN_TYPES)) {
      Feature source = annotation.getType().getFeatureByBaseName("source");
      if (source != null) {
        annotation.setStringValue(source, stage);
      }
    }
    added.add(annotation);
    return annotation;
  }

  /** Defers a change to the features of an annotation that is already indexed. */
  public void update(Runnable change) {
    updates.add(change);
  }

  /** Removes an annotation on commit, with the relations that end in it. */
  public void remove(Annotation annotation) {
    removed.add(annotation);
  }

  /** Forgets that a stage ran, as this one uses up its results and it must run again first. */
  public void consume(String earlierStage) {
    jcas.select(StageRun.class)
        .filter(run -> earlierStage.equals(run.getStage()))
        .forEach(removed::add);
  }

  /** Whether the annotation is about to go, as it stems from an earlier run of this stage. */
  public boolean replaces(Annotation annotation) {
    if (annotation instanceof StageRun run) {
      return outdated.contains(run.getStage());
    }
    if (!annotation.getType().getName().startsWith(OWN_TYPES)) {
      return false;
    }
    Feature source = annotation.getType().getFeatureByBaseName("source");
    return source != null && outdated.contains(annotation.getStringValue(source));
  }

  void commit() {
    // Signatures count even without a StageRun, which an annotation tool may have dropped.
    for (Type type : jcas.getTypeSystem().getDirectSubtypes(jcas.getCas().getAnnotationType())) {
      if (type.getName().startsWith(OWN_TYPES)) {
        jcas.<Annotation>select(type).filter(this::replaces).forEach(removed::add);
      }
    }
    if (!removed.isEmpty()) {
      removeDanglingRelations();
      removed.forEach(Annotation::removeFromIndexes);
    }
    updates.forEach(Runnable::run);
    added.forEach(Annotation::addToIndexes);
    StageRun run = new StageRun(jcas, 0, 0);
    run.setStage(stage);
    run.addToIndexes();
  }

  private void removeDanglingRelations() {
    for (MeasurementRelation relation : jcas.select(MeasurementRelation.class)) {
      if (removed.contains(relation.getGovernor()) || removed.contains(relation.getDependent())) {
        removed.add(relation);
      }
    }
    for (SymbolRelation relation : jcas.select(SymbolRelation.class)) {
      if (removed.contains(relation.getGovernor()) || removed.contains(relation.getDependent())) {
        removed.add(relation);
      }
    }
  }
}
