package org.measeval.engines.internal.symbol.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.model.PairScorer.Pair;

class StatedDefinitionsTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          where $Q$ is the charge                                | true
          in which $m$ is the mass, and \\(Q\\) denotes a charge | true
          Let $Q = n e$ be the charge                            | true
          Here Q is the charge                                   | true
          where $Q$ and $m$ are, respectively, the charge, mass  | true
          where $m$ and $Q$ are the mass and charge              | true
          where $Q$ is the mass and $q$ is the charge            | false
          where $Q$ is the charge of an ion                      | false
          where $m$ and $Q$ are the bounds of the charge         | false
          where $Q$ and $m$ are the mass and the charge          | false
          where $m$ and $Q$ are the charge and the mass          | false
          where $Q$ is large, the charge                         | false
          where the rise of $Q$ is the charge                    | false
          It ends here. If so, $Q$ is the charge                 | false
          """)
  void knowsAClauseThatDefines(String text, boolean defines) {
    RankedSpan symbol = symbol(text);

    assertThat(new StatedDefinitions(text, List.of(symbol)).holds(pair(text, "charge", symbol, 0)))
        .isEqualTo(defines);
  }

  @Test
  void raisesTheReadingsInProportionAndLowersNone() {
    String text = "where $Q$ is the charge";
    RankedSpan symbol = symbol(text);
    StatedDefinitions stated = new StatedDefinitions(text, List.of(symbol));

    List<Pair> raised =
        stated.raise(
            List.of(pair(text, "charge", symbol, 0.002), pair(text, "the charge", symbol, 0.001)));

    assertThat(raised.get(0).probability()).isCloseTo(0.6, within(1e-9));
    assertThat(raised.get(1).probability()).isCloseTo(0.3, within(1e-9));
    List<Pair> sure = List.of(pair(text, "charge", symbol, 0.99));
    assertThat(stated.raise(sure)).isEqualTo(sure);
  }

  private static RankedSpan symbol(String text) {
    RankedSpan symbol = span(text, "Q");
    symbol.vector()[Column.PLACE.index()] = CandidateTable.Place.WHOLE.id();
    symbol.vector()[Column.LIST_SIZE.index()] = text.contains(" are") ? 2 : 1;
    return symbol;
  }

  private static Pair pair(String text, String words, RankedSpan symbol, double probability) {
    return new Pair(span(text, words), symbol, Relation.DIRECT, probability);
  }

  private static RankedSpan span(String text, String part) {
    int begin = text.indexOf(part);
    return new RankedSpan(new Span(begin, begin + part.length()), new float[CandidateTable.WIDTH]);
  }
}
