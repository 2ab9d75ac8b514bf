package org.measeval.engines.internal.stage;

import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.Type;
import org.apache.uima.jcas.JCas;
import org.measeval.type.StageRun;

/**
 * An earlier stage that must have run, unless the host supplied annotations in its place.
 *
 * @param stage the simple name of that stage's annotator
 * @param typeName the type that the stage writes
 */
public record Prerequisite(String stage, String typeName) {

  void check(JCas jcas, String dependentStage) throws AnalysisEngineProcessException {
    Type type = jcas.getTypeSystem().getType(typeName);
    boolean supplied = type != null && jcas.getAnnotationIndex(type).size() > 0;
    if (!supplied && jcas.select(StageRun.class).noneMatch(run -> stage.equals(run.getStage()))) {
      throw new AnalysisEngineProcessException(
          new IllegalStateException(
              "%s needs %s annotations. Put %s before it in the pipeline, or supply your own."
                  .formatted(dependentStage, typeName, stage)));
    }
  }
}
