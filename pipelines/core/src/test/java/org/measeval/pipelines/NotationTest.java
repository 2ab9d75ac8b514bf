package org.measeval.pipelines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a text to its notation table, with the default models. */
class NotationTest {
  private static final String DEFINITION = "It sinks, where $\\rho$ is the fluid density.";

  private static MeasEval measEval;

  @BeforeAll
  static void start() {
    measEval = MeasEval.create();
  }

  @AfterAll
  static void stop() {
    measEval.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"$\\rho$", "\\(\\rho\\)", "$ \\rho $", "ρ"})
  void findsADefinitionInEverySpelling(String symbol) {
    assertThat(table("It sinks, where " + symbol + " is the fluid density."))
        .singleElement()
        .asString()
        .matches("(\\\\rho|ρ): (the )?fluid density");
  }

  @Test
  void linksASymbolThatStandsOnlyInADisplayEquation() {
    assertThat(table("The kinetic energy is given by\n\\[ E = \\frac{1}{2} m v^2 . \\]"))
        .anyMatch(row -> row.matches("E: (The )?kinetic energy"));
  }

  @Test
  void definesEachSymbolOfAList() {
    assertThat(table("It holds, where $a$ and $b$ are, respectively, the width and the height."))
        .hasSize(2)
        .anyMatch(row -> row.matches("a: .*width.*"))
        .anyMatch(row -> row.matches("b: .*height.*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"A lone $ sign.", "An open $x_{i$ brace {.", "Closed }} twice $$ and."})
  void unbalancedMarkupSpoilsNoLaterParagraph(String damaged) {
    assertThat(table(damaged + "\n\n" + DEFINITION)).containsAll(table(DEFINITION)).isNotEmpty();
  }

  @Test
  void findsADefinitionAtTheEndOfALongParagraph() {
    assertThat(table("We add $x + y$ once more. ".repeat(200) + DEFINITION))
        .anyMatch(row -> row.matches("\\\\rho: (the )?fluid density"));
  }

  @Test
  void joinsALaterValueToItsSymbol() {
    String text = DEFINITION + "\n\nWe found $\\rho = 1.26$ g/cm$^3$ for glycerol.";

    assertThat(measEval.extract(text).measurements())
        .singleElement()
        .satisfies(it -> assertThat(it.symbol().description()).endsWith("fluid density"));
  }

  private static List<String> table(String text) {
    return measEval.extract(text).symbols().stream()
        .map(symbol -> symbol.latex() + ": " + symbol.descriptions().get(0).span().text())
        .toList();
  }
}
