package org.measeval.engines.internal.tagging;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.type.NumberMention;
import org.measeval.type.SkippedRegion;

/** What the taggers take from a CAS, in prediction and in training. */
public final class CasProse {
  private CasProse() {}

  /** The words of the sentences, less the skipped regions. */
  public static Prose of(JCas jcas, List<Span> sentences) {
    return new Prose(
        jcas.getDocumentText(),
        sentences,
        Spans.of(jcas.select(Paragraph.class)),
        Spans.of(jcas.select(SkippedRegion.class)));
  }

  /** The numbers, without one of which a sentence is not worth the model's time. */
  public static List<Span> cues(JCas jcas) {
    return Spans.of(jcas.select(NumberMention.class));
  }
}
