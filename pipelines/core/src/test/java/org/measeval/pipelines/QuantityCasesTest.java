package org.measeval.pipelines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.measeval.engines.internal.Resources;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.Numbers;

/** Sentences of the kinds that other extractors misread, through the default pipeline. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class QuantityCasesTest {
  private static final double ONE_IN_A_MILLION = 1e-4;

  private final MeasEval measEval = MeasEval.create(Task.MEASUREMENTS);

  @AfterAll
  void close() {
    measEval.close();
  }

  static List<Named<JsonNode>> cases() throws IOException {
    List<Named<JsonNode>> cases = new ArrayList<>();
    ObjectMapper json = new ObjectMapper();
    for (String line : Resources.lines(QuantityCasesTest.class, "quantity-cases.jsonl")) {
      JsonNode sentence = json.readTree(line);
      cases.add(Named.of(sentence.path("id").asText(), sentence));
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void everyQuantityIsRightAndThereIsNoOther(JsonNode sentence) {
    List<Measurement> found = measEval.extract(sentence.path("text").asText()).measurements();
    assertThat(found).hasSize(sentence.path("expect").size());
    for (int i = 0; i < found.size(); i++) {
      JsonNode expected = sentence.path("expect").get(i);
      Measurement measurement = found.get(i);
      assertThat(measurement.span().text()).contains(expected.path("anchor").asText());
      // A range in two units states its values in SI alone.
      if (expected.has("unit") || !expected.has("si_low")) {
        assertThat(measurement.unit()).isEqualTo(expected.path("unit").textValue());
        assertNumbers(measurement.numbers(), expected, "");
        assertClose(
            Stream.ofNullable(measurement.numbers().tolerance()).toList(),
            expected.path("tolerance"));
      }
      if (expected.has("unit") || expected.has("si_low")) {
        assertNumbers(Objects.requireNonNull(measurement.si()).numbers(), expected, "si_");
      }
    }
  }

  private static void assertNumbers(Numbers numbers, JsonNode expected, String prefix) {
    assertClose(Stream.ofNullable(numbers.value()).toList(), expected.path(prefix + "value"));
    assertClose(Stream.ofNullable(numbers.low()).toList(), expected.path(prefix + "low"));
    assertClose(Stream.ofNullable(numbers.high()).toList(), expected.path(prefix + "high"));
    assertClose(numbers.values(), expected.path(prefix + "values"));
  }

  private static void assertClose(List<BigDecimal> actual, JsonNode expected) {
    assertThat(actual).hasSize(expected.isNumber() ? 1 : expected.size());
    for (int i = 0; i < actual.size(); i++) {
      double number = (expected.isNumber() ? expected : expected.get(i)).doubleValue();
      assertThat(actual.get(i).doubleValue()).isCloseTo(number, withinPercentage(ONE_IN_A_MILLION));
    }
  }
}
