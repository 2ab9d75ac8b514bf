package org.measeval.engines.internal.unit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A UCUM expression, as a product of powers.
 *
 * @param terms the factors, in written order
 */
public record Ucum(List<Term> terms) {
  static final Ucum ONE = new Ucum(List.of());
  static final String TEN = "10*";

  /** The atoms that UCUM lets take a prefix. */
  static final Set<String> METRIC =
      Set.of(
          ("m s g rad K C cd mol sr Hz N Pa J W A V F Ohm S Wb T H lm lx Bq Gy Sv L l ar t bar u"
                  + " eV pc [ly] gf Gal dyn erg P St Mx G Oe Ci RAD REM cal m[Hg] m[H2O] eq osm"
                  + " kat U [IU] bit By Bd b")
              .split(" ", -1));

  private static final BigDecimal SPELT_OUT = BigDecimal.valueOf(100_000);
  private static final Pattern TERM =
      Pattern.compile(
          "([./]?)(?:(10[*^]|(?:[A-Za-z%'_]|\\[[^\\]]{1,20}\\]){1,20})([-+]?\\d{1,2})?|(\\d{1,18}))?"
              + "(\\{[!-z|~]{0,40}\\})?");

  /**
   * One factor.
   *
   * @param symbol a unit with its prefix, a whole number, {@code 10*}, or an annotation in braces
   * @param exponent its power
   */
  public record Term(String symbol, int exponent) {
    boolean isAnnotation() {
      return symbol.startsWith("{");
    }

    boolean isNumber() {
      return Character.isDigit(symbol.charAt(0));
    }
  }

  /** Reads a code. Round brackets may enclose a divisor, as in {@code W/(m.K)}. */
  static Ucum parse(String code) {
    int bracket = code.indexOf("/(");
    if (bracket >= 0 && code.endsWith(")") && code.indexOf('(', bracket + 2) < 0) {
      Ucum divisor = parse(code.substring(bracket + 2, code.length() - 1));
      return parse(code.substring(0, bracket)).times(divisor.pow(-1));
    }
    List<Term> terms = new ArrayList<>();
    Matcher term = TERM.matcher(code);
    for (int at = 0; at < code.length(); at = term.end()) {
      if (!term.region(at, code.length()).lookingAt()
          || term.end() == term.end(1)
          || (at > 0 && term.group(1).isEmpty())
          || (term.group(4) != null && Long.parseLong(term.group(4)) == 0)) {
        throw new IllegalArgumentException("'%s' is no UCUM code".formatted(code));
      }
      int sign = term.group(1).equals("/") ? -1 : 1;
      if (term.group(2) != null) {
        int exponent = term.group(3) == null ? 1 : Integer.parseInt(term.group(3));
        terms.add(new Term(term.group(2).replace('^', '*'), sign * exponent));
      } else if (term.group(4) != null && !term.group(4).equals("1")) {
        terms.add(new Term(term.group(4), sign));
      }
      if (term.group(5) != null) {
        terms.add(new Term(term.group(5), sign));
      }
    }
    return new Ucum(List.copyOf(terms));
  }

  /** A positive number. UCUM has only whole ones, and powers of ten. */
  static Ucum of(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    if (stripped.scale() <= 0 && stripped.compareTo(SPELT_OUT) <= 0) {
      return parse(stripped.toPlainString());
    }
    Ucum digits = parse(stripped.unscaledValue().toString());
    return stripped.scale() == 0 ? digits : digits.times(of(TEN).pow(-stripped.scale()));
  }

  static Ucum of(String symbol) {
    return new Ucum(List.of(new Term(symbol, 1)));
  }

  /** A counted thing or a substance, which UCUM writes in braces and takes as 1. */
  static Ucum annotation(String word) {
    return of("{" + word.replaceAll("[^A-Za-z0-9-]", "") + "}");
  }

  Ucum times(Ucum other) {
    List<Term> product = new ArrayList<>(terms);
    product.addAll(other.terms);
    return new Ucum(List.copyOf(product));
  }

  Ucum pow(int power) {
    return new Ucum(terms.stream().map(t -> new Term(t.symbol, t.exponent * power)).toList());
  }

  Ucum withPrefix(Prefix prefix) {
    if (!terms.isEmpty() && terms.get(0).symbol.equals(TEN)) {
      return of(TEN).pow(terms.get(0).exponent + prefix.power()).times(rest());
    }
    if (terms.isEmpty() || terms.get(0).exponent != 1 || !METRIC.contains(terms.get(0).symbol)) {
      return of(TEN).pow(prefix.power()).times(this);
    }
    return of(prefix.code() + terms.get(0).symbol).times(rest());
  }

  private Ucum rest() {
    return new Ucum(terms.subList(1, terms.size()));
  }

  /** UCUM forbids Celsius and Fahrenheit in products, where they stand for differences. */
  Ucum asDifference() {
    return switch (code()) {
      case "Cel" -> of("K");
      case "[degF]" -> of("[degR]");
      default -> this;
    };
  }

  /** The case-sensitive code. */
  public String code() {
    StringBuilder above = new StringBuilder();
    StringBuilder below = new StringBuilder();
    boolean afterUnit = false;
    for (Term term : terms) {
      boolean divides = term.exponent < 0 && !term.symbol.equals(TEN);
      StringBuilder side = divides ? below : above;
      String joint = divides ? "/" : ".";
      int power = divides ? -term.exponent : term.exponent;
      if (term.isAnnotation()) {
        side.append(afterUnit && !divides ? "" : joint).append(term.symbol);
      } else if (term.isNumber() && !term.symbol.equals(TEN)) {
        side.append((joint + term.symbol).repeat(power));
      } else {
        side.append(joint).append(term.symbol).append(power == 1 && !term.isNumber() ? "" : power);
      }
      afterUnit = !term.isAnnotation() && !term.isNumber() && !divides;
    }
    String code = (above.isEmpty() ? "" : above.substring(1)) + below;
    return code.isEmpty() ? "1" : code;
  }
}
