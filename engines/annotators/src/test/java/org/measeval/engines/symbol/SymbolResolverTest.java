package org.measeval.engines.symbol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolRelation;

class SymbolResolverTest {

  @Test
  void findsADefinedSymbolInEverySpellingAndNoOther() throws UIMAException {
    JCas jcas = Defined.resolved("The mass $m$.\n\nSo $E = {m}^2 + \\mathbf{m} + m_0 + x_m$, $M$.");
    assertThat(groups(jcas)).containsExactly("m 1", "m 1");
    assertThat(coreferences(jcas)).containsExactly("24 to 10");
  }

  @Test
  void addsNoRelationWithinTheDefiningParagraph() throws UIMAException {
    JCas jcas = Defined.resolved("The mass $m$, and $m > 0$.");
    assertThat(groups(jcas)).containsExactly("m 1", "m 1");
    assertThat(coreferences(jcas)).isEmpty();
  }

  @Test
  void mergesDefinitionsThatAgreeOrAreVague() throws UIMAException {
    JCas jcas =
        Defined.resolved("The observed data $d$.\n\nThe observations $d$.\n\nThe vector $d$.");
    assertThat(groups(jcas)).containsExactly("d 1", "d 1", "d 1");
  }

  @Test
  void keepsCompetingMeaningsWithinTheirSections() throws UIMAException {
    JCas jcas =
        Defined.resolved(
            """
            \\section{A} The declination $D$.

            So $D$.
            \\section{B} The dipolarity $D$.

            So $D$.
            \\section{C} So $D$.
            """);
    assertThat(groups(jcas)).containsExactly("D 1", "D 1", "D 2", "D 2");
  }

  @Test
  void leavesAMentionAloneWhereItsSectionHasTwoMeanings() throws UIMAException {
    JCas jcas = Defined.resolved("The declination $D$.\n\nThe dipolarity $D$, or $D$.\n\nSo $D$.");
    assertThat(groups(jcas)).containsExactly("D 1", "D 2", "D 2");
  }

  @Test
  void expandsMacros() throws UIMAException {
    JCas jcas = Defined.resolved("\\newcommand{\\vx}{\\mathbf{x}}\nThe position $\\vx$.");
    assertThat(jcas.select(Symbol.class).asList())
        .map(Symbol::getLatex)
        .containsExactly("\\mathbf{x}");
  }

  @Test
  void addsNothingOnASecondRun() throws UIMAException {
    JCas jcas = Defined.resolved("The mass $m$.\n\nSo $m$.");
    SimplePipeline.runPipeline(jcas, SymbolResolver.description());
    assertThat(groups(jcas)).containsExactly("m 1", "m 1");
    assertThat(coreferences(jcas)).hasSize(1);
  }

  private static List<String> groups(JCas jcas) {
    return jcas.select(Symbol.class)
        .map(it -> it.getCoveredText() + " " + it.getGroupId())
        .toList();
  }

  private static List<String> coreferences(JCas jcas) {
    return jcas.select(SymbolRelation.class)
        .filter(link -> link.getLabel().equals("Corefer-Symbol"))
        .map(link -> link.getGovernor().getBegin() + " to " + link.getDependent().getBegin())
        .toList();
  }
}
