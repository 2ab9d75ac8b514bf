package org.measeval.pipelines.contract;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.measeval.pipelines.contract.Stages.PAPER;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.ConfigurationParameterFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.measeval.engines.measurement.ContextTagger;
import org.measeval.engines.measurement.QuantityTagger;
import org.measeval.engines.measurement.UnitModifierAnnotator;
import org.measeval.engines.symbol.SymbolRelationLinker;
import org.measeval.engines.text.SentenceSplitter;
import org.measeval.pipelines.MeasEvalPipelines;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Quantity;
import org.measeval.type.SymbolRelation;
import org.measeval.type.Unit;

/** The manners of the stages in a CAS that a host has made and filled. */
class ForeignCasTest {
  private static Stages stages;
  private static List<String> expected;

  @BeforeAll
  static void start() throws UIMAException {
    stages = new Stages();
    expected = Snapshot.of(stages.run(Stages.cas(PAPER)));
  }

  @AfterAll
  static void stop() {
    stages.close();
  }

  @Test
  void keepsTheHostsSentencesAndTokens() throws UIMAException {
    JCas jcas = Stages.cas(PAPER);
    new Sentence(jcas, 0, PAPER.length()).addToIndexes();
    new Token(jcas, 0, 3).addToIndexes();
    stages.run(jcas);
    assertThat(texts(jcas, Sentence.class)).containsExactly(PAPER);
    assertThat(texts(jcas, Token.class)).containsExactly("The");
    assertThat(texts(jcas, Quantity.class)).contains("120 ± 5 nm");
  }

  @Test
  void takesAnotherSentenceType() throws UIMAException {
    TypeSystemDescription types =
        (TypeSystemDescription) TypeSystemDescriptionFactory.createTypeSystemDescription().clone();
    types.addType("host.Segment", "", CAS.TYPE_NAME_ANNOTATION);
    JCas jcas = JCasFactory.createJCas(types);
    jcas.setDocumentText(PAPER);
    CAS cas = jcas.getCas();
    cas.addFsToIndexes(
        cas.createAnnotation(cas.getTypeSystem().getType("host.Segment"), 0, PAPER.length()));
    for (AnalysisEngineDescription stage : Stages.descriptions()) {
      if (ConfigurationParameterFactory.canParameterBeSet(
          stage, SentenceSplitter.PARAM_SENTENCE_TYPE)) {
        ConfigurationParameterFactory.setParameter(
            stage, SentenceSplitter.PARAM_SENTENCE_TYPE, "host.Segment");
      }
      runOnce(stage, jcas);
    }
    assertThat(texts(jcas, Sentence.class)).isEmpty();
    assertThat(texts(jcas, Quantity.class)).contains("120 ± 5 nm");
    assertThat(texts(jcas, SymbolRelation.class)).isNotEmpty();
  }

  @Test
  void worksOnAMappedView() throws UIMAException {
    JCas jcas = Stages.cas("<p>It weighs 5 kg.</p>");
    JCas view = jcas.createView("prose");
    view.setDocumentText(PAPER);
    List<String> untouched = Snapshot.of(jcas);
    AggregateBuilder host = new AggregateBuilder();
    host.add(MeasEvalPipelines.all(), CAS.NAME_DEFAULT_SOFA, "prose");
    runOnce(host.createAggregateDescription(), jcas);
    assertThat(Snapshot.of(view)).containsExactlyElementsOf(expected);
    assertThat(Snapshot.of(jcas)).isEqualTo(untouched);
  }

  @Test
  void completesTheHostsQuantities() throws UIMAException {
    String text = "The thickness of the film was 120 nm.";
    JCas jcas = Stages.cas(text);
    Quantity supplied = new Quantity(jcas, text.indexOf("120"), text.length() - 1);
    supplied.addToIndexes();
    for (Class<?> stage :
        List.of(SentenceSplitter.class, UnitModifierAnnotator.class, ContextTagger.class)) {
      stages.engine(stage).process(jcas);
    }
    assertThat(supplied.getUcum()).isEqualTo("nm");
    assertThat(jcas.select(MeasuredEntity.class).single().getSetId())
        .isPositive()
        .isEqualTo(supplied.getSetId())
        .isEqualTo(jcas.select(Unit.class).single().getSetId());
    stages.run(jcas);
    assertThat(jcas.select(Quantity.class).asList()).containsExactly(supplied);
    assertThat(supplied.getSource()).isNull();
  }

  @Test
  void runningAgainFromAnyStageChangesNothing() throws UIMAException {
    JCas jcas = stages.run(Stages.cas(PAPER));
    int count = stages.engines().size();
    int linker = stages.engines().indexOf(stages.engine(SymbolRelationLinker.class));
    for (int from = 0; from < count; from++) {
      if (from == linker) {
        // The linker has used up the ranker's candidates, and must not wipe its results for that.
        assertThatThrownBy(() -> stages.run(jcas, linker, count))
            .hasStackTraceContaining("Put SymbolSpanRanker before it");
      } else {
        stages.run(jcas, from, count);
      }
      assertThat(Snapshot.of(jcas))
          .as("again from stage %d", from)
          .containsExactlyElementsOf(expected);
    }
  }

  @Test
  void runningAStageAgainRemovesWhatWasBuiltOnItsOldResults() throws UIMAException {
    JCas jcas = stages.run(Stages.cas(PAPER));
    stages.engine(QuantityTagger.class).process(jcas);
    assertThat(texts(jcas, Quantity.class)).isNotEmpty();
    assertThat(texts(jcas, SymbolRelation.class)).isNotEmpty();
    assertThat(texts(jcas, Unit.class)).isEmpty();
    assertThat(texts(jcas, MeasuredEntity.class)).isEmpty();
    assertThat(texts(jcas, MeasurementRelation.class)).isEmpty();
  }

  @Test
  void theTwoPipelinesCanFollowEachOther() throws UIMAException {
    JCas jcas = Stages.cas(PAPER);
    runOnce(MeasEvalPipelines.measurements(), jcas);
    List<String> measurements = Snapshot.of(jcas);
    runOnce(MeasEvalPipelines.symbols(), jcas);
    assertThat(Snapshot.of(jcas)).containsAll(measurements);
    assertThat(texts(jcas, SymbolRelation.class)).isNotEmpty();
  }

  @Test
  void aFailureLeavesTheCasAsItWas() throws UIMAException {
    JCas jcas = stages.run(Stages.cas(PAPER));
    AnalysisEngine tagger = stages.engine(ContextTagger.class);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> tagger.process(jcas)).hasStackTraceContaining("Interrupted");
    } finally {
      Thread.interrupted();
    }
    assertThat(Snapshot.of(jcas)).isEqualTo(expected);
  }

  @Test
  void skipsAnotherLanguage() throws UIMAException {
    JCas german = Stages.cas(PAPER);
    german.setDocumentLanguage("de");
    List<String> before = Snapshot.of(german);
    assertThat(Snapshot.of(stages.run(german))).isEqualTo(before);
    JCas british = Stages.cas(PAPER);
    british.setDocumentLanguage("en-GB");
    assertThat(Snapshot.of(stages.run(british))).hasSameSizeAs(expected);
  }

  @Test
  void namesAMissingStage() throws UIMAException {
    JCas jcas = Stages.cas(PAPER);
    assertThatThrownBy(() -> stages.engine(QuantityTagger.class).process(jcas))
        .hasStackTraceContaining("Put SentenceSplitter before it");
    stages.engine(SentenceSplitter.class).process(jcas);
    assertThatThrownBy(() -> stages.engine(ContextTagger.class).process(jcas))
        .hasStackTraceContaining("Put QuantityTagger before it");
  }

  @Test
  void saysWhenTheCasLacksTheTypes() throws UIMAException {
    CAS bare = CasCreationUtils.createCas((TypeSystemDescription) null, null, null);
    bare.setDocumentText(PAPER);
    assertThatThrownBy(() -> stages.engines().get(0).process(bare))
        .hasStackTraceContaining("a CAS without the MeasEval types");
  }

  private static void runOnce(AnalysisEngineDescription description, JCas jcas)
      throws UIMAException {
    AnalysisEngine engine = createEngine(description);
    try {
      engine.process(jcas);
    } finally {
      engine.destroy();
    }
  }

  private static List<String> texts(JCas jcas, Class<? extends Annotation> type) {
    return jcas.select(type).map(Annotation::getCoveredText).toList();
  }
}
