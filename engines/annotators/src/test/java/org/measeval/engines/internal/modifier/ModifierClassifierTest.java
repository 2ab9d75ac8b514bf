package org.measeval.engines.internal.modifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.measeval.engines.internal.modifier.ModifierTraining.example;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.cleartk.ml.CleartkProcessingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.engines.internal.modifier.ModifierTraining.Example;
import org.measeval.engines.internal.value.QuantityReader;

class ModifierClassifierTest {
  private static final byte[] WITHOUT_CORPUS = ModifierTraining.train(List.of());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The dyke is ⟦about 4 m⟧ wide.                         | IsApproximate
          We caught ⟦31⟧ birds.                                 | IsCount
          Waves were ⟦1–3 m⟧ high.                              | IsRange
          Pups got ⟦1, 3 or 9 mL⟧ of milk.                      | IsList
          The mean depth was ⟦70 m⟧.                            | IsMean
          The median stay was ⟦6 days⟧.                         | IsMedian
          The pitch is ⟦8.0 ± 0.5 mm⟧.                          | HasTolerance
          The mean (± SD) height was ⟦170 ± 6 cm⟧.              | IsMeanHasSD
          The mean height was ⟦170 ± 6 cm⟧.                     | IsMeanHasTolerance
          It grew ⟦from 2.0 ± 0.1 to 4.0 ± 0.2 mm⟧.             | IsRangeHasTolerance
          The mean speed was ⟦3–4 m/s⟧.                         | IsMeanIsRange
          The oven ran at ⟦200 °C⟧.                             | ''
          """)
  void learnsAllElevenModifiersEvenWithoutACorpus(String marked, String expected)
      throws IOException, CleartkProcessingException {
    assertThat(String.join(" ", classify(WITHOUT_CORPUS, marked))).isEqualTo(expected);
  }

  @Test
  void learnsFromACorpusAndAlwaysTheSame() throws IOException, CleartkProcessingException {
    List<Example> corpus =
        Collections.nCopies(20, example("It lasted ⟦say 3 h⟧.", Set.of("IsApproximate")));
    byte[] weights = ModifierTraining.train(corpus);
    assertThat(classify(WITHOUT_CORPUS, "It weighs ⟦say 9 kg⟧.")).isEmpty();
    assertThat(classify(weights, "It weighs ⟦say 9 kg⟧.")).containsExactly("IsApproximate");
    assertThat(ModifierTraining.train(corpus)).isEqualTo(weights);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{}", "[1]", "{\"features\":[\"a\"],\"weights\":{}}"})
  void refusesDamagedWeights(String json) {
    assertThatIOException()
        .isThrownBy(() -> ModifierClassifier.of(json.getBytes(StandardCharsets.UTF_8)));
  }

  private static List<String> classify(byte[] weights, String marked)
      throws IOException, CleartkProcessingException {
    Example it = example(marked, Set.of());
    return ModifierClassifier.of(weights)
        .modifiers(
            it.text(),
            it.sentence(),
            it.quantity(),
            QuantityReader.builtIn().read(it.text(), it.sentence(), it.quantity()));
  }
}
