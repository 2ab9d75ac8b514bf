package org.measeval.engines.internal.tagging;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.engines.internal.Span;

class WordSplitterTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ∼33.7Ma                       | ~ 00.0 Ma
          $\\sim 33.7$~Ma               | ~ 00.0 Ma
          1.8×10⁻⁹ cm²/s                | 0.0 × 00 - 0 cm 0 / s
          $1.8\\times10^{-9}$ cm$^2$/s  | 0.0 × 00 - 0 cm 0 / s
          $5\\,\\mathrm{kg}$ of CO$_2$  | 0 kg of CO 0
          1,250, then 3.                | 0,000 , then 0 .
          the ﬁlm of 𝑃                  | the film of P
          """)
  void givesOneFormToAllSpellings(String text, String forms) {
    assertThat(split(text, new BitSet()).stream().map(Word::form).collect(joining(" ")))
        .isEqualTo(forms);
  }

  @Test
  void readsAFusedUnitAsASpacedOne() {
    assertThat(split("5mm", new BitSet()).stream().map(Word::shape))
        .containsExactlyElementsOf(split("5 mm", new BitSet()).stream().map(Word::shape).toList());
  }

  @Test
  void leavesOutSkippedText() {
    BitSet citation = new BitSet();
    citation.set(4, 8);
    assertThat(split("iron[12] melts", citation))
        .extracting(Word::form)
        .containsExactly("iron", "melts");
  }

  @Property(seed = "8", tries = 300)
  void wordsAreOrderedAndWhole(
      @ForAll @Chars({'a', '1', '.', ' ', '\\', '$', '{', '~', '²', '´', '\n', '\u00ad'})
          String noise) {
    String text = noise.replace("a.", "𝑃");
    int end = 0;
    for (Word word : split(text, new BitSet())) {
      assertThat(word.span().begin()).isGreaterThanOrEqualTo(end);
      assertThat(word.span().in(text)).isNotEmpty().isEqualTo(word.span().in(text).strip());
      assertThat(word.shape()).isBetween(0, 11);
      end = word.span().end();
      assertThat(Character.isHighSurrogate(text.charAt(end - 1))).isFalse();
    }
  }

  private static List<Word> split(String text, BitSet skipped) {
    return WordSplitter.split(text, new Span(0, text.length()), skipped);
  }
}
