package org.measeval.engines.symbol;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FloatArray;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.ModelStage;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.symbol.Layouts;
import org.measeval.engines.internal.symbol.model.RankedSpan;
import org.measeval.engines.internal.symbol.model.SpanRanker;
import org.measeval.engines.internal.symbol.model.Windows;
import org.measeval.engines.internal.symbol.reading.ParagraphLayout;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;
import org.measeval.type.SpanCandidate;

/**
 * Ranks the spans that could be a symbol or a description, and keeps the best of each window for
 * the SymbolRelationLinker. Sentences that hold no symbol never reach the model.
 */
@ResourceMetaData(name = "MeasEval Symbol Span Ranker")
@LanguageCapability("en")
@TypeCapability(
    inputs = {
      Paragraph._TypeName,
      Sentence._TypeName,
      MathRegion._TypeName,
      SkippedRegion._TypeName
    },
    outputs = SpanCandidate._TypeName)
public final class SymbolSpanRanker extends ModelStage {
  /** The linker's memory grows with the square of the number of candidates. */
  private static final int LARGEST_TOP_K = 1000;

  /** How many candidates to keep in each window, from 2 to 1000. */
  public static final String PARAM_TOP_K = "topK";

  @ConfigurationParameter(name = PARAM_TOP_K, defaultValue = "50")
  private int topK;

  /** Hide the LaTeX commands in prose from the model. Offsets index the source either way. */
  public static final String PARAM_STRIP_MARKUP = "stripMarkup";

  @ConfigurationParameter(name = PARAM_STRIP_MARKUP, defaultValue = "true")
  private boolean stripMarkup;

  /** Describes the annotator with the English model. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(SymbolSpanRanker.class);
  }

  /** Describes the annotator with a given bundle and number of candidates for each window. */
  public static AnalysisEngineDescription description(String modelLocation, int topK)
      throws ResourceInitializationException {
    return createEngineDescription(
        SymbolSpanRanker.class, PARAM_MODEL_LOCATION, modelLocation, PARAM_TOP_K, topK);
  }

  @Override
  protected String task() {
    return SpanRanker.TASK;
  }

  @Override
  protected void load(Bundle opened) {
    if (topK < 2 || topK > LARGEST_TOP_K) {
      throw new IllegalArgumentException(
          "%s is %d. Set it between 2 and %d.".formatted(PARAM_TOP_K, topK, LARGEST_TOP_K));
    }
    opened.wordPieces();
    opened.graph(SpanRanker.GRAPH);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(Layouts.NEEDS_STRUCTURE, needsSentences());
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) throws AnalysisEngineProcessException {
    SpanRanker ranker = new SpanRanker(bundle());
    List<List<RankedSpan>> windows = new ArrayList<>();
    for (ParagraphLayout paragraph : Layouts.of(jcas, sentences(jcas))) {
      Windows.forEach(
          paragraph,
          stripMarkup,
          bundle().wordPieces(),
          window -> windows.add(ranker.top(window, topK)));
    }
    String checksum = bundle().checksum();
    for (int window = 0; window < windows.size(); window++) {
      for (RankedSpan ranked : windows.get(window)) {
        SpanCandidate candidate =
            output.add(new SpanCandidate(jcas, ranked.span().begin(), ranked.span().end()));
        candidate.setVector(FloatArray.create(jcas, ranked.vector()));
        candidate.setWindow(window);
        candidate.setChecksum(checksum);
        candidate.setConfidence((float) ranked.probability());
      }
    }
  }
}
