package org.measeval.engines.internal.stage;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.Type;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.Span;

/** A stage that works sentence by sentence, on DKPro's sentences or on a host's own type. */
public abstract class SentenceStage extends Stage {

  /** The full name of the annotation type that marks sentences. */
  public static final String PARAM_SENTENCE_TYPE = "sentenceType";

  @ConfigurationParameter(name = PARAM_SENTENCE_TYPE, defaultValue = Sentence._TypeName)
  private String sentenceType;

  /** The need for sentences, for {@link #prerequisites()}. */
  protected final Prerequisite needsSentences() {
    return new Prerequisite("SentenceSplitter", sentenceType);
  }

  /** The sentences of the text, in order. */
  protected final List<Span> sentences(JCas jcas) throws AnalysisEngineProcessException {
    return Spans.of(jcas.<Annotation>getAnnotationIndex(sentenceType(jcas)));
  }

  /** The configured sentence type. */
  protected final Type sentenceType(JCas jcas) throws AnalysisEngineProcessException {
    Type type = jcas.getTypeSystem().getType(sentenceType);
    if (type == null || !jcas.getTypeSystem().subsumes(jcas.getCas().getAnnotationType(), type)) {
      throw new AnalysisEngineProcessException(
          new IllegalArgumentException(
              "%s is no annotation type of this CAS. Set %s to the full name of one."
                  .formatted(sentenceType, PARAM_SENTENCE_TYPE)));
    }
    return type;
  }
}
