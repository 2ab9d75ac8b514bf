package org.measeval.engines.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;

class QuantityRepairTest {

  /** Each row is a sentence with the tagger's spans, and then the spans after the repair. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It gave ⟦172 mA⟧ h g-1 then.               | 172 mA h g-1
          It is ⟦4.2⟧ × ⟦10⟧−3 S/cm here.            | 4.2 × 10−3 S/cm
          It is 61.4 ± ⟦9.2 years.⟧                  | 61.4 ± 9.2 years
          It is about ⟦5 mm in⟧ depth.               | about 5 mm
          It is \\SI{⟦3⟧}{\\milli\\metre} wide.      | \\SI{3}{\\milli\\metre}
          It is $⟦3\\times10^{8⟧}$~m/s here.         | $3\\times10^{8}$~m/s
          It dried at ⟦80 °C for 12 h⟧.              | 80 °C; 12 h
          We used ⟦4.5 kg and 13 kg⟧ beds.           | 4.5 kg and 13 kg
          We used ⟦4.5 kg⟧ and ⟦13 kg⟧ beds.         | 4.5 kg; 13 kg
          It set ⟦after 8 days⟧ in air.              | after 8 days
          It ran from ⟦7 to 20%⟧ overall.            | 7 to 20%
          It was ⟦4 in⟧ the treated group.           | 4
          It lay at ⟦0.64 Qx⟧ from the wall.         | 0.64 Qx
          It was ⟦p < 0.05⟧ here.                    | < 0.05
          It is ⟦a few metres⟧ deep.                 | a few metres
          We cut ⟦six⟧ cores.                        | six
          ⟦One⟧ of them met at ⟦14:30⟧.              | ''
          We cut six cores.                          | ''
          See Fig. ⟦3⟧ and Smith (⟦2004⟧) [⟦12⟧].    | ''
          It holds H⟦2⟧O, IL-⟦6⟧ and ⟦13C⟧.          | ''
          We ran Python ⟦3.11⟧ on ⟦14/03/2021⟧.      | ''
          The area is $⟦4⟧\\pi r^⟦2⟧$.               | ''
          Let k=⟦1⟧ and suppose that x∈V.            | ''
          By (⟦2.13⟧), the operator (⟦4.1⟧) is flat. | ''
          It has the form(⟦3.5⟧)f(x), as (⟦3.6⟧)g.   | ''
          It has a low speed ratio (⟦2.7⟧).          | 2.7
          The {⟦111⟧} and (⟦110⟧) planes slip.       | ''
          It ⟦was⟧ clear (⟦12, 13⟧).                 | ''
          """)
  void repairsTheTaggersSpans(String marked, String expected) {
    List<ScoredSpan> tagged = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    int begin = 0;
    for (int i = 0; i < marked.length(); i++) {
      switch (marked.charAt(i)) {
        case '⟦' -> begin = text.length();
        case '⟧' -> tagged.add(new ScoredSpan(new Span(begin, text.length()), 0.9f));
        default -> text.append(marked.charAt(i));
      }
    }
    List<ScoredSpan> repaired =
        Readings.BUILT_IN.repair.parse(text.toString(), new Span(0, text.length())).repair(tagged);
    List<String> spans = repaired.stream().map(q -> q.span().in(text.toString())).toList();
    assertThat(String.join("; ", spans)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Smith (2004) shows it in Fig. 3., false",
    "Fig. 3 shows six cores., true",
    "It rose severalfold in 2004., true"
  })
  void knowsASentenceThatNoTagCanMakeAQuantityOf(String text, boolean mayHold) {
    assertThat(Readings.BUILT_IN.repair.parse(text, new Span(0, text.length())).mayHoldQuantity())
        .isEqualTo(mayHold);
  }

  @Test
  void staysInItsSentenceAndKeepsTheTaggersConfidence() {
    String text = "It is 1 m. It is 2 kg or 3 kg. It is 4 s.";
    List<ScoredSpan> tagged = List.of(new ScoredSpan(new Span(17, 18), 0.95f));
    assertThat(Readings.BUILT_IN.repair.parse(text, new Span(11, 30)).repair(tagged))
        .containsExactly(
            new ScoredSpan(new Span(17, 21), 0.95f), new ScoredSpan(new Span(25, 29), 0.7f));
  }
}
