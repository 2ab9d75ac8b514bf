package org.measeval.engines.internal.symbol.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexScanner;

class PassageTest {

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '"',
      textBlock =
          """
          $x_i^2$                        => x_i^2 ; x ; x_i ; i
          $\\hat{\\mathbf{m}}$           => \\hat{\\mathbf{m}}
          ${\\cal F}$                    => {\\cal F}
          ${{X_n}}$                      => X_n ; X ; n
          $f\\left(t\\right)$            => f ; f\\left(t\\right) ; t
          \\(\\Delta t = 3\\)            => \\Delta ; t ; \\Delta t
          $(x, y)$                       => (x, y) ; x ; y
          $\\left|e\\right\\rangle$      => \\left|e\\right\\rangle ; e
          $\\vect{v}$                    => \\vect{v} ; v
          \\[ E = 1 \\label{eq:E}, \\]   => E
          $N \\times M$                   => N ; M
          $E = m c$                      => E ; m ; c
          where ρ is the density         => ρ
          where GCU is the energy        => GCU
          where xi and yj are the places => xi ; yj
          where I(i,j) is the brightness => I(i,j)
          where a is the radius of a pin => a
          where 𝑃 is the power           => 𝑃
          the temperature T, and T rises => T ; T
          Let k_B be a constant          => k_B
          """)
  void listsWellFormedSymbols(String text, String expected) {
    assertThat(sources(text, read(text).symbols()))
        .containsExactlyInAnyOrder(expected.split(" ; ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A film of 5 $\\mu$m absorbs at 10 cm$^{-1}$, or $3 \\times 10^{4}$.",
        "Vitamin D is a hormone, and group B took it (Fig. 2a, panel b; J. Smith).",
        "The α-helix is 5 μm long (n = 12, p = 0.03), where it is the longest.",
        "We give the mass (g) and the time (s) in sites where there is a lake.",
        "A gap of $2.9~\\mu$m holds $5\\,\\mu\\mathrm{g}\\,\\mathrm{s}^{-1}$, by the function Eq. (4).",
        "It costs \\$5 or \\$6."
      })
  void findsNoSymbolInOrdinaryProse(String text) {
    assertThat(read(text).words()).isEmpty();
  }

  @Test
  void readsEverySpellingAsTheSameWords() {
    List<String> natural = printed("Here, \\emph{real-time} $\\rho_{s}$ (in~situ) is set.");
    assertThat(printed("Here , \\emph { real - time } $ {\\rho} _s $ ( in ~ situ ) is set ."))
        .isEqualTo(natural);
    assertThat(printed("Here, real-time ρs (in situ) is set.")).isEqualTo(natural);
  }

  @Test
  void givesOneKeyToTheSpellingsOfOneSymbol() {
    assertThat(key("$x_{\\rm i}$")).isEqualTo(key("${x}_i$"));
    assertThat(key("$\\mathbf{\\hat{m}}$")).isEqualTo(key("$\\hat{\\bm m}$"));
    assertThat(List.of("$x$", "$X$", "$\\mathbf{x}$", "$x_i$", "$x^i$", "$\\phi$", "$\\varphi$"))
        .map(PassageTest::key)
        .doesNotHaveDuplicates();
  }

  @Test
  void keepsCommandsInProseOnlyIfAsked() {
    ParagraphLayout layout = layout("\\term{mass} $m$");
    assertThat(Passage.read(layout, true).words()).map(Word::text).containsExactly("mass", "m");
    assertThat(Passage.read(layout, false).words())
        .map(Word::text)
        .containsExactly("term", "mass", "m");
  }

  @Test
  void cutsNoGroupOrFormulaInADescription() {
    String text = "a \\emph{damping} rate of $x_i$";
    assertThat(sources(text, Phrases.of(text, read(text))))
        .contains("damping", "a \\emph{damping}", "\\emph{damping} rate", "rate of $x_i$")
        .doesNotContain("a", "rate of", "$x_i$", "damping} rate", "rate of $x");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{", "}", "(", "x^{", "\\hat", "x_", "|", "\\label{"})
  void survivesDeepNesting(String piece) {
    String text = "$y " + (piece + " ").repeat(20_000) + "$";
    Span all = new Span(0, text.length());
    Formula formula = new Formula(all, new Span(1, all.end() - 1), Formula.Setting.INLINE);
    ParagraphLayout layout = new ParagraphLayout(text, all, List.of(), List.of(formula), List.of());
    assertThat(sources(text, Passage.read(layout, true).symbols())).contains("y");
  }

  @Property(tries = 500, seed = "12")
  void givesOnlyTrimmedSpansWithBalancedBraces(@ForAll("markup") String text) {
    Passage passage = read(text);
    List<Candidate> all = new ArrayList<>(passage.symbols());
    all.addAll(Phrases.of(text, passage));
    for (String source : sources(text, all)) {
      assertThat(source).isNotEmpty().isEqualTo(source.strip());
      assertThat(source.codePoints()).noneMatch(c -> Character.getType(c) == Character.SURROGATE);
      assertThat(source.replace("{", "")).hasSameSizeAs(source.replace("}", ""));
    }
  }

  @Provide
  Arbitrary<String> markup() {
    return Arbitraries.of(
            "$",
            "$",
            "{",
            "}",
            "(",
            ")",
            "_",
            "^",
            "x",
            "𝑃",
            "ρ",
            " ",
            " mass ",
            "\\hat ",
            "\\bf ",
            "\\left ",
            "|",
            "\\rangle ",
            "=",
            ",",
            "2",
            "\\emph",
            "\\frac ",
            "'",
            "\\foo ")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  private static ParagraphLayout layout(String text) {
    List<Formula> formulas =
        LatexScanner.scan(text, false).formulas().stream()
            .map(it -> new Formula(it.span(), it.content(), Formula.Setting.INLINE))
            .toList();
    return new ParagraphLayout(text, new Span(0, text.length()), List.of(), formulas, List.of());
  }

  private static Passage read(String text) {
    return Passage.read(layout(text), true);
  }

  private static List<String> printed(String text) {
    return read(text).words().stream().map(it -> it.text() + it.style().depth()).toList();
  }

  private static String key(String formula) {
    Passage passage = read(formula);
    return passage.key(new Span(0, passage.words().size()));
  }

  private static List<String> sources(String text, List<Candidate> candidates) {
    return candidates.stream().map(candidate -> candidate.span().in(text)).toList();
  }
}
