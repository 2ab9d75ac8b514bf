package org.measeval.engines.measurement;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.value.DigitMask;
import org.measeval.engines.internal.value.NumberFinder;
import org.measeval.type.NumberMention;
import org.measeval.type.SkippedRegion;

/**
 * Marks each numeral and number word with its exact value and its masked form. It leaves out
 * skipped regions, keeps a host's own mentions, and never edits the text.
 */
@ResourceMetaData(
    name = "Number Normalizer",
    description = "Marks each numeral and number word with its exact value and its masked form.")
@TypeCapability(inputs = SkippedRegion._TypeName, outputs = NumberMention._TypeName)
@LanguageCapability("en")
public class NumberNormalizer extends Stage {

  /** Describes this annotator. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(NumberNormalizer.class);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of();
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) {
    String text = jcas.getDocumentText();
    BitSet taken = new BitSet(text.length());
    jcas.select(SkippedRegion.class).forEach(r -> taken.set(r.getBegin(), r.getEnd()));
    jcas.select(NumberMention.class)
        .filter(mention -> !output.replaces(mention))
        .forEach(mention -> taken.set(mention.getBegin(), mention.getEnd()));
    for (NumberFinder.Mention found : NumberFinder.find(text)) {
      Span span = found.span();
      if (taken.get(span.begin(), span.end()).isEmpty()) {
        NumberMention mention = output.add(new NumberMention(jcas, span.begin(), span.end()));
        BigDecimal value = found.value();
        mention.setValue(value == null ? null : value.toPlainString());
        mention.setMasked(DigitMask.of(span.in(text)));
      }
    }
  }
}
