package org.measeval.engines.internal.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;

class GrammarPropertiesTest {
  private static final List<String> PIECES =
      List.of(
          ("1|10|0|25|1017|1e|999999999|.|,|-|−|–|+|±|×| | |\n|\t|(|)|[|]|{|}|$|^|_|/|:|%|°|′|<|~|²|⁻|½|m|g"
                  + "|s|K|in|per|and|to|between|one|hundred|half|a|million|Fig.|\\|\\SI|\\ang|\\frac"
                  + "|\\mathrm|\\,|\\per|\\cite|<sup>|</sup>|&#xD800;|&nbsp;|🔬|İ|\u200b|℃")
              .split("\\|", -1));

  record Written(String text, BigDecimal value) {}

  record WrittenUnit(String text, String ucum, double factor) {}

  record Part(String text, double factor) {}

  @Provide
  Arbitrary<Written> numbers() {
    List<BiFunction<BigDecimal, Integer, String>> spellings =
        List.of(
            (m, e) -> m.scaleByPowerOfTen(e).toPlainString(),
            (m, e) -> grouped(m.scaleByPowerOfTen(e), ","),
            (m, e) -> grouped(m.scaleByPowerOfTen(e), "\u202f"),
            (m, e) -> m + "e" + e,
            (m, e) -> (m + "E" + e).replace('-', '−'),
            (m, e) -> m + " x 10^" + e,
            (m, e) -> m + "*10^(" + e + ")",
            (m, e) -> m + " × 10" + e.toString().replace('-', '−'),
            (m, e) -> m + "×10" + raised(e),
            (m, e) -> m + " &times; 10<sup>" + e + "</sup>",
            (m, e) -> "$" + m + "\\times10^{" + e + "}$",
            (m, e) -> "\\num{" + m + "e" + e + "}");
    return Combinators.combine(
            Arbitraries.integers().between(-9999, 9999).filter(digits -> digits != 0),
            Arbitraries.integers().between(-20, 20).filter(exponent -> exponent != 0),
            Arbitraries.of(spellings))
        .as(
            (digits, exponent, spelling) -> {
              BigDecimal mantissa = BigDecimal.valueOf(digits, 3);
              return new Written(
                  spelling.apply(mantissa, exponent), mantissa.scaleByPowerOfTen(exponent));
            });
  }

  @Provide
  Arbitrary<WrittenUnit> units() {
    Arbitrary<Part> prefixes =
        Arbitraries.of(
            new Part("", 1),
            new Part("k", 1e3),
            new Part("m", 1e-3),
            new Part("µ", 1e-6),
            new Part("n", 1e-9));
    Arbitrary<Part> above =
        Arbitraries.of(
            new Part("g", 1e-3),
            new Part("mol", 1),
            new Part("J", 1),
            new Part("W", 1),
            new Part("V", 1));
    Arbitrary<Part> below =
        Arbitraries.of(
            new Part("cm", 1e-2),
            new Part("s", 1),
            new Part("kg", 1),
            new Part("L", 1e-3),
            new Part("min", 60));
    List<BiFunction<String, Integer, String>> divisors =
        List.of(
            (unit, n) -> "/" + unit + (n == 1 ? "" : n),
            (unit, n) -> "/(" + unit + (n == 1 ? "" : "^" + n) + ")",
            (unit, n) -> " per " + unit + (n == 1 ? "" : raised(n)),
            (unit, n) -> " " + unit + "−" + n,
            (unit, n) -> unit + "-" + n,
            (unit, n) -> "·" + unit + raised(-n),
            (unit, n) -> "\\," + unit + "$^{-" + n + "}$");
    return Combinators.combine(
            prefixes, above, below, Arbitraries.integers().between(1, 3), Arbitraries.of(divisors))
        .as(
            (prefix, top, bottom, n, divisor) ->
                new WrittenUnit(
                    prefix.text + top.text + divisor.apply(bottom.text, n),
                    prefix.text.replace('µ', 'u')
                        + top.text
                        + "/"
                        + bottom.text
                        + (n == 1 ? "" : n),
                    prefix.factor * top.factor / Math.pow(bottom.factor, n)));
  }

  @Property(seed = "4", tries = 2000)
  void aWrittenValueAndUnitParseBack(
      @ForAll("numbers") Written number, @ForAll("units") WrittenUnit unit) {
    String text = "The result was " + number.text + " " + unit.text + " at the end.";
    List<Reading> readings = Readings.BUILT_IN.find(text);
    assertThat(readings).as(text).hasSize(1);
    Reading.Unit found = Objects.requireNonNull(readings.get(0).unit(), text);
    assertThat(readings.get(0).numbers().value()).as(text).isEqualByComparingTo(number.value);
    assertThat(found.ucum()).as(text).isEqualTo(unit.ucum);
    assertThat(Objects.requireNonNull(found.si().value()).doubleValue())
        .isCloseTo(number.value.doubleValue() * unit.factor, withinPercentage(1e-10));
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.of(PIECES)
        .list()
        .ofMinSize(1)
        .ofMaxSize(14)
        .map(pieces -> String.join("", pieces));
  }

  @Property(seed = "4", tries = 4000)
  void anyTextGivesOrderedSpansAndNoException(
      @ForAll("noise") String text, @ForAll @IntRange(max = 20) int cut) {
    Span all = new Span(0, text.length());
    Span tag = new Span(Math.min(cut / 2, text.length()), Math.min(cut, text.length()));
    List<Span> spans = new ArrayList<>(List.of(all, tag));
    int end = 0;
    for (ScoredSpan found :
        Readings.BUILT_IN.repair.parse(text, all).repair(List.of(new ScoredSpan(tag, 1)))) {
      assertThat(found.span().begin()).isGreaterThanOrEqualTo(end);
      assertThat(found.span().in(text)).isNotBlank().isEqualTo(found.span().in(text).strip());
      end = found.span().end();
      spans.add(found.span());
    }
    for (Span span : spans) {
      Reading.Unit unit = Readings.BUILT_IN.reader.read(text, all, span).unit();
      assertThat(unit == null || (all.contains(unit.span()) && unit.span().length() > 0)).isTrue();
    }
    assertThat(NumberFinder.find(text)).allMatch(mention -> all.contains(mention.span()));
  }

  @Provide
  Arbitrary<String> motifs() {
    return Arbitraries.of(
        "9", "(", "{", "1,", "1.", "1 ", "000,", "1-", "1×", "m/", "\\SI{", "1e9", "one ", "1 ± ",
        "$", "^", "a", " ", "1:");
  }

  /**
   * At this length a recursive pattern overflows the stack, and quadratic work stalls the build.
   */
  @Property(seed = "4")
  void longRepetitionsAreReadToTheirEnd(@ForAll("motifs") String motif) {
    String text = "1" + motif.repeat(motif.length() == 1 ? 10_000 : 1_500) + "; it is 5 kg.";
    Span all = new Span(0, text.length());
    assertThat(Readings.BUILT_IN.reader.read(text, all, all).role()).isNotEqualTo(Role.P_VALUE);
    assertThat(NumberFinder.find(text))
        .last()
        .isEqualTo(
            new NumberFinder.Mention(
                new Span(text.length() - 5, text.length() - 4), BigDecimal.valueOf(5)));
    List<ScoredSpan> found =
        Readings.BUILT_IN.repair.parse(text, all).repair(List.of(new ScoredSpan(all, 1)));
    assertThat(found.get(found.size() - 1).span().in(text)).endsWith("5 kg");
  }

  private static String grouped(BigDecimal number, String separator) {
    StringBuilder digits = new StringBuilder(number.abs().toPlainString());
    int point = digits.indexOf(".") < 0 ? digits.length() : digits.indexOf(".");
    for (int i = point - 3; i > 0; i -= 3) {
      digits.insert(i, separator);
    }
    return (number.signum() < 0 ? "−" : "") + digits;
  }

  private static String raised(int exponent) {
    StringBuilder text = new StringBuilder();
    String.valueOf(exponent)
        .chars()
        .forEach(c -> text.append("⁻⁰¹²³⁴⁵⁶⁷⁸⁹".charAt("-0123456789".indexOf(c))));
    return text.toString();
  }
}
