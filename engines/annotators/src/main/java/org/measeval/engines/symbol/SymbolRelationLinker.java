package org.measeval.engines.symbol;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.ModelStage;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.symbol.model.LinkDecoder;
import org.measeval.engines.internal.symbol.model.PairScorer;
import org.measeval.engines.internal.symbol.model.RankedSpan;
import org.measeval.engines.internal.symbol.model.SpanRanker;
import org.measeval.type.SpanCandidate;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/**
 * Links the candidates of the SymbolSpanRanker by the relations Direct, Count, Corefer-Symbol and
 * Corefer-Description. A candidate becomes a symbol or a description by taking part in one.
 */
@ResourceMetaData(name = "MeasEval Symbol Relation Linker")
@LanguageCapability("en")
@TypeCapability(
    inputs = SpanCandidate._TypeName,
    outputs = {Symbol._TypeName, SymbolDescription._TypeName, SymbolRelation._TypeName})
public final class SymbolRelationLinker extends ModelStage {
  private static final String RANKER = SymbolSpanRanker.class.getSimpleName();

  /** Leave the candidates in the CAS. Their vectors make it several times as large. */
  public static final String PARAM_KEEP_CANDIDATES = "keepCandidates";

  @ConfigurationParameter(name = PARAM_KEEP_CANDIDATES, defaultValue = "false")
  private boolean keepCandidates;

  /** Describes the annotator with the English model. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(SymbolRelationLinker.class);
  }

  /** Describes the annotator with a given bundle, which must be the ranker's too. */
  public static AnalysisEngineDescription description(String modelLocation)
      throws ResourceInitializationException {
    return createEngineDescription(SymbolRelationLinker.class, PARAM_MODEL_LOCATION, modelLocation);
  }

  @Override
  protected String task() {
    return SpanRanker.TASK;
  }

  @Override
  protected void load(Bundle opened) {
    opened.graph(PairScorer.GRAPH);
    LinkDecoder.Settings.from(opened::setting);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(new Prerequisite(RANKER, SpanCandidate._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) throws AnalysisEngineProcessException {
    PairScorer scorer = new PairScorer(bundle());
    LinkDecoder decoder = new LinkDecoder(LinkDecoder.Settings.from(bundle()::setting));
    String text = jcas.getDocumentText();
    windows(jcas).values().forEach(candidates -> decoder.add(scorer.score(text, candidates)));
    new LinkWriter(jcas, output).write(decoder.links());
    if (!keepCandidates) {
      jcas.select(SpanCandidate.class).forEach(output::remove);
      output.consume(RANKER);
    }
  }

  private Map<Integer, List<RankedSpan>> windows(JCas jcas) throws AnalysisEngineProcessException {
    String checksum = bundle().checksum();
    Map<Integer, List<RankedSpan>> windows = new TreeMap<>();
    for (SpanCandidate candidate : jcas.select(SpanCandidate.class)) {
      if (!checksum.equals(candidate.getChecksum()) || candidate.getVector() == null) {
        throw new AnalysisEngineProcessException(
            new IllegalStateException(
                ("The span candidates do not come from the bundle of %s."
                        + " Give it and SymbolSpanRanker the same %s.")
                    .formatted(name(), PARAM_MODEL_LOCATION)));
      }
      windows
          .computeIfAbsent(candidate.getWindow(), window -> new ArrayList<>())
          .add(new RankedSpan(Spans.of(candidate), candidate.getVector().toArray()));
    }
    return windows;
  }
}
