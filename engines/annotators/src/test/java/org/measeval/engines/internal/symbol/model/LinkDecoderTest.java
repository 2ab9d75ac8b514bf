package org.measeval.engines.internal.symbol.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.model.PairScorer.Pair;

class LinkDecoderTest {
  private static final String TEXT = "the state at time x_t and y";

  private final LinkDecoder decoder = new LinkDecoder(new LinkDecoder.Settings(0.4, 0.2, 1, 0));

  @Test
  void keepsTheLikeliestOfRivalEdgesAndPoolsTheirBelief() {
    decoder.add(
        List.of(
            direct("the state", "x_t", 0.2),
            direct("state", "x_t", 0.3),
            new Pair(span("state"), span("x_t"), Relation.COUNT, 0.1),
            direct("state", "y", 0.3)));
    assertThat(links()).containsExactly("state Direct x_t 0.50");
  }

  @Test
  void keepsTheDefinitionOfAnIndexBesideThatOfItsLetter() {
    RankedSpan index = new RankedSpan(new Span(20, 21), new float[CandidateTable.WIDTH]);
    index.vector()[Column.DEPTH.index()] = 1;
    decoder.add(
        List.of(
            direct("state at time", "x_t", 0.9),
            new Pair(span("time"), index, Relation.DIRECT, 0.6)));
    assertThat(links()).containsExactly("state at time Direct x_t 0.90", "time Direct t 0.60");
  }

  @Test
  void linksTwoMentionsInOneDirectionOnly() {
    decoder.add(
        List.of(
            direct("state", "x_t", 0.9),
            new Pair(span("x_t"), span("y"), Relation.COREFER_SYMBOL, 0.1),
            new Pair(span("y"), span("x_t"), Relation.COREFER_SYMBOL, 0.2)));
    assertThat(links()).containsExactly("state Direct x_t 0.90", "y Corefer-Symbol x_t 0.28");
  }

  @Test
  void linksNoMentionsOfWhatIsNotDefined() {
    decoder.add(
        List.of(
            new Pair(span("y"), span("x_t"), Relation.COREFER_SYMBOL, 0.9),
            new Pair(span("time"), span("state"), Relation.COREFER_DESCRIPTION, 0.9)));
    assertThat(links()).isEmpty();
  }

  @Test
  void dropsADefinitionThatSharesAnEndWithAFarLikelierOne() {
    decoder.add(
        List.of(
            direct("state", "x_t", 0.95), direct("time", "x_t", 0.45), direct("state", "y", 0.45)));
    assertThat(links()).containsExactly("state Direct x_t 0.95");
  }

  @Test
  void takesALinkInTwoWindowsFromTheSurer() {
    decoder.add(List.of(direct("state", "x_t", 0.5), direct("time", "y", 0.8)));
    decoder.add(List.of(direct("the state", "x_t", 0.7), direct("time", "y", 0.6)));
    assertThat(links()).containsExactly("time Direct y 0.80", "the state Direct x_t 0.70");
  }

  private static Pair direct(String description, String symbol, double probability) {
    return new Pair(span(description), span(symbol), Relation.DIRECT, probability);
  }

  private static RankedSpan span(String part) {
    int begin = TEXT.indexOf(part);
    return new RankedSpan(new Span(begin, begin + part.length()), new float[CandidateTable.WIDTH]);
  }

  private List<String> links() {
    return decoder.links().stream()
        .map(
            link ->
                String.format(
                    Locale.ROOT,
                    "%s %s %s %.2f",
                    link.from().in(TEXT),
                    link.relation().label(),
                    link.to().in(TEXT),
                    link.confidence()))
        .toList();
  }
}
