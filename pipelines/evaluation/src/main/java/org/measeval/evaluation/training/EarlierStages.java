package org.measeval.evaluation.training;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.tagging.CasProse;
import org.measeval.engines.internal.tagging.Prose;
import org.measeval.engines.measurement.NumberNormalizer;
import org.measeval.engines.text.SentenceSplitter;
import org.measeval.engines.text.StructureAnnotator;

/** The stages that come before the measurement taggers, so that training sees what they will. */
final class EarlierStages {
  private final JCas reused = JCasFactory.createJCas();
  private final AnalysisEngine engine;

  EarlierStages() throws UIMAException {
    engine =
        createEngine(
            createEngineDescription(
                StructureAnnotator.description(),
                SentenceSplitter.description(),
                NumberNormalizer.description()));
  }

  /** The one CAS, emptied. */
  JCas emptyCas() {
    reused.reset();
    return reused;
  }

  Prose read(JCas jcas) throws UIMAException {
    engine.process(jcas);
    return CasProse.of(jcas, Spans.of(jcas.select(Sentence.class)));
  }
}
