package org.measeval.engines.internal.tagging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecodingTest {
  private static final Map<String, Double> SETTINGS =
      Map.of("Threshold", 0.3, "Slope", 1.0, "Bias", 0.0);

  private final Prose prose =
      ProseFixture.of("At noon the thin steel rod in the oven had a length of about 5 cm");
  private final Beliefs beliefs = new Beliefs();

  @Test
  void aQuantityNeverStartsWithAnInsideTag() {
    Prose words = ProseFixture.of("of about 5 cm");
    Tags tags = new Tags(words.sentences().get(0));
    tags.probabilities[0] = new double[] {0.98, 0.01, 0.01};
    tags.probabilities[1] = new double[] {0.55, 0.44, 0.01};
    tags.probabilities[2] = new double[] {0.01, 0.19, 0.8};
    tags.probabilities[3] = new double[] {0.05, 0.05, 0.9};
    assertThat(tags.quantities(words))
        .extracting(found -> found.span().in(words.text()))
        .containsExactly("about 5 cm");
  }

  @Test
  void beliefsInOnePhraseAddUpAgainstALikelierSingleSpan() {
    believe(Role.ENTITY, "oven", 0.34);
    believe(Role.ENTITY, "rod", 0.2);
    believe(Role.ENTITY, "steel rod", 0.24);
    believe(Role.ENTITY, "thin steel rod", 0.22);
    assertThat(decoded()).containsExactly("ENTITY steel rod");
    assertThat(decode().get(0).found().confidence()).isCloseTo(0.66f, within(1e-4f));
  }

  @Test
  void rolesDoNotShareWords() {
    believe(Role.ENTITY, "length", 0.55);
    believe(Role.ENTITY, "rod", 0.45);
    believe(Role.PROPERTY, "length", 0.9);
    assertThat(decoded()).containsExactly("ENTITY rod", "PROPERTY length");
  }

  @Test
  void thereIsNoPropertyWithoutAnEntity() {
    believe(Role.ENTITY, "rod", 0.1);
    believe(Role.PROPERTY, "length", 0.9);
    assertThat(decoded()).isEmpty();
  }

  @Test
  void eachQualifierQualifiesAMemberThatExists() {
    believe(Role.ENTITY, "rod", 1);
    believe(Role.QUALIFIER, "At noon", 0.55);
    believe(Role.QUALIFIER, "in the oven", 0.45);
    beliefs.addTarget(ProseFixture.words(prose, "At").begin(), new double[] {0.3, 0.1, 0.6}, 1);
    beliefs.addTarget(ProseFixture.words(prose, "in the oven").begin(), new double[] {0, 1, 0}, 1);
    assertThat(decode()).extracting(Context::qualifies).containsExactly(null, "quantity", "entity");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          of CO$_{2}$ gas            | CO$_{2           | CO$_{2}$
          the $\\alpha$ phase        | \\alpha$ phase   | $\\alpha$ phase
          density $\\rho = 2.7$      | density $\\rho   | density
          carbon dioxide (CO2) rose  | dioxide (CO2     | dioxide (CO2)
          (the rod) broke            | the rod          | the rod
          """)
  void edgesDoNotCutMarkup(String text, String found, String balanced) {
    assertThat(SpanEdges.balance(text, ProseFixture.offsets(ProseFixture.of(text), found)).in(text))
        .isEqualTo(balanced);
  }

  private void believe(Role role, String phrase, double probability) {
    beliefs.add(role, ProseFixture.words(prose, phrase), probability);
  }

  private List<Context> decode() {
    return new ContextDecoder(name -> SETTINGS.get(name.replaceFirst("^[a-z]+", "")))
        .decode(prose, beliefs);
  }

  private List<String> decoded() {
    return decode().stream()
        .map(it -> it.role() + " " + it.found().span().in(prose.text()))
        .toList();
  }
}
