package org.measeval.engines.measurement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.engines.symbol.Defined;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Quantity;
import org.measeval.type.SymbolRelation;

class MeasurementSymbolLinkerTest {
  private static final String DEFINITION = "The density $\\rho$.\n\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          So $\\rho = 2.7$ g/cm$^3$.             | 2.7$ g/cm$^3$
          So $\\rho$ = 2.7 g/cm3.                | 2.7 g/cm3
          So ρ ≈ 2.7 g/cm³.                      | ≈ 2.7 g/cm³
          So ρ = 2.7 g/cm³.                      | ρ = 2.7 g/cm³
          So $\\rho$ was set to 2.7 g/cm3.       | 2.7 g/cm3
          \\[ a = 1, \\quad \\rho \\le 2.7 . \\] | 2.7
          """)
  void joinsAValueToItsSymbol(String sentence, String quantity) throws UIMAException {
    JCas jcas = Defined.resolved(DEFINITION + sentence);
    addQuantity(jcas, quantity);
    assertThat(joined(jcas)).containsExactly(quantity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          So $a + \\rho = 2.7$.       | 2.7
          So $\\Delta\\rho = 2.7$.    | 2.7
          So $\\rho^2 = 2.7$.         | 2.7
          So $\\rho = 2.7 k$.         | 2.7
          So m/ρ = 2.7.               | 2.7
          So $\\rho$ fell by 2.7 g.   | 2.7 g
          So $\\sigma = 2.7$.         | 2.7
          """)
  void joinsNothingElse(String sentence, String quantity) throws UIMAException {
    JCas jcas = Defined.resolved(DEFINITION + sentence);
    addQuantity(jcas, quantity);
    assertThat(joined(jcas)).isEmpty();
  }

  @Test
  void joinsNothingWhereMeaningsCompete() throws UIMAException {
    JCas jcas =
        Defined.resolved("The declination $D$.\n\nThe dipolarity $D = 0.9$.\n\nSo $D = 45$.");
    addQuantity(jcas, "0.9");
    addQuantity(jcas, "45");
    assertThat(joined(jcas)).containsExactly("0.9");
  }

  @Test
  void trustsOnlyTheDefinitionWhereDimensionsDisagree() throws UIMAException {
    JCas jcas = Defined.resolved("The period $T = 5$ s.\n\nAt $T = 300$ K.");
    addQuantity(jcas, "5$ s").setSiUnit("s");
    addQuantity(jcas, "300$ K").setSiUnit("K");
    assertThat(joined(jcas)).containsExactly("5$ s");
  }

  @Test
  void joinsNothingToADoubtfulDefinition() throws UIMAException {
    JCas jcas = Defined.resolved("The mean $D = 45$.");
    SymbolRelation definition = jcas.select(SymbolRelation.class).single();
    definition.setSource("SymbolRelationLinker");
    definition.setConfidence(0.4f);
    addQuantity(jcas, "45");
    assertThat(joined(jcas)).isEmpty();
  }

  private static Quantity addQuantity(JCas jcas, String text) {
    int begin = jcas.getDocumentText().indexOf(text);
    Quantity quantity = new Quantity(jcas, begin, begin + text.length());
    quantity.addToIndexes();
    return quantity;
  }

  private static List<String> joined(JCas jcas) throws UIMAException {
    SimplePipeline.runPipeline(jcas, MeasurementSymbolLinker.description());
    return jcas.select(MeasurementRelation.class)
        .filter(relation -> relation.getLabel().equals("HasSymbol"))
        .map(relation -> relation.getGovernor().getCoveredText())
        .toList();
  }
}
