package org.measeval.engines.internal.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.engines.internal.Span;

class MacrosTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \\newcommand{\\Ms}{M_s}                   | $\\Ms + \\Msun$   | $M_s + \\Msun$
          \\newcommand*\\kms{km/s}                  | 5 \\kms{} and     | 5 km/s and
          \\def\\pair#1#2{(#1, #2)}                 | \\pair a{b_1}     | (a, b_1)
          \\newcommand{\\n}[2][2]{L_#1(#2)}         | \\n{x} \\n[1]{y}  | L_2(x) L_1(y)
          \\DeclareMathOperator*{\\tr}{tr}          | \\tr A            | \\operatorname{tr} A
          \\def\\a{\\b}\\def\\b{\\beta}             | \\a               | \\beta
          \\newcommand{\\v}[1]{\\bf#1}              | \\v{x}            | \\bf x
          \\newcommand{\\v}[1]{#1\\cdot}            | \\v{\\v{x}}y      | x\\cdot\\cdot y
          \\def\\a{1}\\renewcommand{\\a}{2}         | \\a               | 2
          \\def\\a{1}\\providecommand{\\a}{2}       | \\a               | 1
          \\def\\p{\\%}                             | 5\\p              | 5\\%
          \\def\\a{1}                               | \\\\a \\verb+\\a+ | \\\\a \\verb+\\a+
          \\def\\a{1}                               | \\def\\a{1} % \\a | \\def\\a{1} % \\a
          % \\def\\a{1}                             | \\a               | \\a
          \\def\\a{\\ifmmode x\\else y\\fi}         | \\a               | \\a
          \\def\\a#1.{#1}                           | \\a x.            | \\a x.
          \\renewcommand{\\section}[1]{\\textbf{#1}}| \\section{A}      | \\section{A}
          \\newcommand{\\v}[1]{\\vec{#1}}           | $\\v$             | $\\v$
          """)
  void expands(String definitions, String text, String expected) {
    assertThat(Macros.collect(definitions).expand(text)).isEqualTo(expected);
  }

  @Test
  void dropsTheCommentsOfABody() {
    assertThat(Macros.collect("\\def\\a{%\n  x% why\n  y}").expand("\\a z")).isEqualTo("xy z");
  }

  @Test
  void mapsAnExpansionBackToItsUse() {
    OffsetMap map = Macros.collect("\\def\\r{\\rho_0}").expandWithOffsets("a \\r b").map();
    assertThat(map.text()).isEqualTo("a \\rho_0 b");
    assertThat(map.toSource(new Span(2, 6))).isEqualTo(new Span(2, 4));
    assertThat(map.toSource(new Span(9, 10))).isEqualTo(new Span(5, 6));
  }

  @Test
  void refusesRunawayMacrosAndExpandsTheRest() {
    StringBuilder definitions = new StringBuilder("\\def\\loop{\\loop}\\def\\ok{fine}\\def\\a{xx}");
    for (char name = 'b'; name <= 'j'; name++) {
      definitions.append("\\def\\" + name + "{" + ("\\" + (char) (name - 1)).repeat(10) + "}");
    }
    Macros.Expansion expansion =
        Macros.collect(definitions.toString())
            .expandWithOffsets("\\loop \\j \\ok" + " text".repeat(100));
    assertThat(expansion.map().text()).startsWith("\\loop \\j fine text");
    assertThat(expansion.refused()).containsExactly("j", "loop");
  }
}
