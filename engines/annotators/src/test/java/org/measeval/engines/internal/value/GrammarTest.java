package org.measeval.engines.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.measeval.engines.internal.Resources;
import org.measeval.engines.internal.Span;

class GrammarTest {

  static List<String> sentences() {
    return Resources.lines(GrammarTest.class, "sentences.txt");
  }

  @ParameterizedTest
  @MethodSource("sentences")
  void findsAndReadsEveryQuantity(String line) {
    String[] sides = line.split("⇒", -1);
    assertThat(Readings.BUILT_IN.describe(sides[0].strip())).isEqualTo(sides[1].strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          274 participants       | 274 count
          9438 lines of code     | 9438 count
          4.5 kg, 6 kg and 13 kg | 4.5,6,13 kg = 4.5,6,13 kg
          1 or 0                 | 1,0
          0.64 Qx                | 0.64 ? (note)
          5 mg Qx−1              | 5 ? (note)
          a few tens of metres   | m (note)
          room temperature       | (note)
          6 November 2011        | (note)
          05:28 UT               | ? (note)
          ±12 m                  | ±12 m = ±12 m
          4.2.1 m                | m (note)
          \uFFFD5 mV             | (note)
          5 \uFFFDm              | (note)
          1e999999999 m          | m (note)
          """)
  void readsASpanThatAHostMarked(String text, String expected) {
    Span all = new Span(0, text.length());
    assertThat(Readings.describe(QuantityReader.builtIn().read(text, all, all)))
        .isEqualTo(expected);
  }

  @Test
  void doubtsAGroupedNumberOnlyInATextWithDecimalCommas() {
    assertThat(Readings.BUILT_IN.describe("It is 1,250 m long and 2.5 m wide [1,2]."))
        .isEqualTo("1250 m = 1250 m; 2.5 m = 2.5 m");
    assertThat(Readings.BUILT_IN.describe("It is 1,250 m long and 2,5 m wide."))
        .isEqualTo("m (note); 2.5 m = 2.5 m");
  }

  @Test
  void readsTheAuthorsOwnMacros() {
    String preamble = "\\newcommand{\\km}{\\,\\mathrm{km}}\\def\\yr{yr$^{-1}$}\\def\\loop{\\loop}";
    assertThat(Readings.BUILT_IN.describe(preamble + " It is $3\\km$ and 2~m\\,\\yr \\loop."))
        .isEqualTo("3 km = 3000 m; 2 m/a = 6.33761756280579E-8 m/s");
  }

  @Test
  void rendersMarkupForReaders() {
    assertThat(Markup.rendered("$5\\,\\mu$m$^2$")).isEqualTo("5 μm^2");
    assertThat(Markup.rendered("\\SI{2}{\\milli\\metre}")).isEqualTo("2 millimetre");
  }

  @Test
  void doesNotJoinTheCellsOfATable() {
    assertThat(Readings.BUILT_IN.describe("12\t345 m")).isEqualTo("345 m = 345 m");
  }

  @Test
  void findsNumeralsAndNumberWords() {
    String text =
        "Twice, a third of 1,200.5 and ¾, the twofold rise, the fifth dozen, v4.2.1, tens.";
    assertThat(NumberFinder.find(text).stream().map(m -> m.span().in(text) + "=" + m.value()))
        .containsExactly(
            "Twice=2",
            "a third=0.333333333333333",
            "1,200.5=1200.5",
            "¾=0.75",
            "twofold=2",
            "fifth=5",
            "dozen=12",
            "4.2.1=null",
            "tens=null");
  }

  @Test
  void masksDigitsAndKeepsOffsets() {
    assertThat(DigitMask.of("🔬 12.5 m³")).isEqualTo("🔬 00.0 m³");
  }
}
