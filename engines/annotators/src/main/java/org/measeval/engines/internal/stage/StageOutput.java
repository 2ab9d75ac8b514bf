package org.measeval.engines.internal.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.uima.cas.Feature;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.StageRun;
import org.measeval.type.SymbolRelation;

/**
 * The pending changes of one stage to one CAS. Nothing shows before they are committed, so a
 * failure leaves no half result. They then replace what an earlier run of the stage made.
 */
public final class StageOutput {
  private static final String OWN_TYPES = "org.measeval.type.";

  private final JCas jcas;
  private final String stage;
  private final List<Annotation> added = new ArrayList<>();
  private final List<Runnable> updates = new ArrayList<>();
  private final Set<Annotation> removed = Collections.newSetFromMap(new IdentityHashMap<>());

  StageOutput(JCas jcas, String stage) {
    this.jcas = jcas;
    this.stage = stage;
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

  /** Whether an earlier run of this stage made the annotation, so that it is about to go. */
  public boolean replaces(Annotation annotation) {
    if (annotation instanceof StageRun run) {
      return stage.equals(run.getStage());
    }
    if (!annotation.getType().getName().startsWith(OWN_TYPES)) {
      return false;
    }
    Feature source = annotation.getType().getFeatureByBaseName("source");
    return source != null && stage.equals(annotation.getStringValue(source));
  }

  void commit() {
    if (jcas.select(StageRun.class).anyMatch(this::replaces)) {
      jcas.select(Annotation.class).filter(this::replaces).forEach(removed::add);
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
