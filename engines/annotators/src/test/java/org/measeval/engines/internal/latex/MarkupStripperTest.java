package org.measeval.engines.internal.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.engines.internal.Span;

class MarkupStripperTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the \\emph{mean}~flux $\\mathbf{q}_{0}$ | the mean flux $\\mathbf{q}_{0}$
          5\\,\\% at 3\\,\\textmu m\\label{a}     | 5 % at 3 μm
          Schr\\"{o}dinger and Amp\\`ere          | Schrödinger and Ampère
          {\\bf at} \\SI{5}{\\metre}% not 6       | at \\SI{5}{\\metre}
          """)
  void strips(String latex, String expected) {
    assertThat(MarkupStripper.strip(latex, true).text()).isEqualTo(expected);
  }

  @Test
  void mapsSpansBothWays() {
    String latex = "the \\emph{mean} flux\\cite{a} here";
    OffsetMap map = MarkupStripper.strip(latex, true);
    assertThat(map.text()).isEqualTo("the mean flux here");
    assertThat(map.toSource(new Span(4, 8)).in(latex)).isEqualTo("mean");
    assertThat(map.toSource(new Span(9, 13)).in(latex)).isEqualTo("flux");
    assertThat(map.fromSource(new Span(4, 15)).in(map.text())).isEqualTo("mean");
    assertThat(map.fromSource(new Span(20, 28)).length()).isZero();
  }
}
