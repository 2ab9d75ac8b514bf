package org.measeval.engines.text;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.Type;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.SentenceStage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.text.Prose;
import org.measeval.engines.internal.text.Sentences;
import org.measeval.engines.internal.text.Structure;
import org.measeval.engines.internal.text.Tokens;
import org.measeval.engines.internal.text.Whitespace;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/**
 * Splits scientific text into sentences and tokens. It makes no break after an abbreviation, at a
 * wrapped line or inside a formula. A text that has sentences keeps them, and so with tokens.
 */
@ResourceMetaData(name = "Sentence Splitter")
@LanguageCapability("en")
@TypeCapability(
    inputs = {Paragraph._TypeName, MathRegion._TypeName, SkippedRegion._TypeName},
    outputs = {Sentence._TypeName, Token._TypeName})
public final class SentenceSplitter extends SentenceStage {

  /** Describes the annotator with its default settings. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(SentenceSplitter.class);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of();
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) throws AnalysisEngineProcessException {
    List<Span> sentences = sentences(jcas);
    if (sentences.isEmpty()) {
      sentences = split(jcas);
      Type type = sentenceType(jcas);
      for (Span sentence : sentences) {
        output.add(
            (Annotation) jcas.getCas().createAnnotation(type, sentence.begin(), sentence.end()));
      }
    }
    if (jcas.select(Token.class).isEmpty()) {
      int covered = 0;
      for (Span sentence : sentences) {
        // A host's sentences may overlap.
        Span rest = new Span(Math.max(covered, sentence.begin()), sentence.end());
        for (Span token : Tokens.of(jcas.getDocumentText(), rest)) {
          output.add(new Token(jcas, token.begin(), token.end()));
          covered = token.end();
        }
      }
    }
  }

  private static List<Span> split(JCas jcas) {
    String text = jcas.getDocumentText();
    List<Integer> breaks = new ArrayList<>();
    for (Paragraph paragraph : jcas.select(Paragraph.class)) {
      breaks.add(paragraph.getBegin());
      breaks.add(paragraph.getEnd());
    }
    Structure structure =
        Regions.structure(
            jcas, region -> true, breaks.isEmpty() ? Whitespace.blankLines(text) : breaks);
    return Sentences.of(new Prose(text, structure), !Regions.isLatex(jcas));
  }
}
