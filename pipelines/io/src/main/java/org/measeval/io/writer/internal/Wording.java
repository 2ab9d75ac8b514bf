package org.measeval.io.writer.internal;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.value.Markup;
import org.measeval.pipelines.result.Location;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.Numbers;
import org.measeval.pipelines.result.TextSpan;

/** Puts results into words for people. */
public final class Wording {
  private static final int MAX_PLAIN_DECIMALS = 12;
  private static final MathContext READABLE = new MathContext(6);
  private static final Pattern LATEX = Pattern.compile("\\\\|[\\d$]~\\p{L}");
  private static final Pattern BREAKS =
      Pattern.compile("[\\p{Cc} \\u2028-\\u202E\\u2066-\\u2069]+");

  private Wording() {}

  /** The text on one line, without the control characters that would steer a terminal. */
  public static String oneLine(@Nullable String text) {
    return text == null ? "" : BREAKS.matcher(text).replaceAll(" ").strip();
  }

  /** A number with its noun, as in "1 symbol" and "1,200 symbols". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** The number with all its digits and no more. An exponent stands in for a long run of zeros. */
  static String digits(BigDecimal number) {
    boolean plain = number.scale() >= 0 && number.scale() <= MAX_PLAIN_DECIMALS;
    return plain ? number.toPlainString() : number.toString();
  }

  /** The text as it would print, if it holds a LaTeX command or a tie after a number. */
  static String printed(String text) {
    return LATEX.matcher(text).find() ? Markup.rendered(text) : text;
  }

  static String text(@Nullable TextSpan span) {
    return span == null ? "" : span.text();
  }

  /** The measurement in SI, to six digits; or its bare numbers, if it has no unit. */
  static String standardValue(Measurement measurement) {
    Measurement.Si si = measurement.si();
    if (si == null) {
      return measurement.unit() == null ? numbers(measurement.numbers()) : "";
    }
    String numbers = numbers(si.numbers());
    return numbers.isEmpty() || si.unit().equals("1") ? numbers : numbers + " " + si.unit();
  }

  /** The modifiers, after the role unless they imply it. */
  static String modifiers(Measurement measurement) {
    List<String> words = new ArrayList<>(measurement.modifiers());
    String role = measurement.role();
    if (role != null && !role.equals("measurement") && !role.equals("count")) {
      words.add(0, role);
    }
    return String.join(", ", words);
  }

  /** The shortest thing that leads a reader to the place. */
  static String place(@Nullable Location location) {
    if (location == null) {
      return "";
    } else if (location.page() != null) {
      return "p. " + location.page();
    } else if (location.line() == null) {
      return oneLine(location.section() != null ? location.section() : location.zone());
    }
    String file = location.file();
    return (file == null ? "line " : file.substring(file.lastIndexOf('/') + 1) + ":")
        + location.line();
  }

  private static String numbers(Numbers numbers) {
    String centre;
    if (numbers.value() != null) {
      centre = readable(numbers.value());
    } else if (numbers.low() != null && numbers.high() != null) {
      centre = readable(numbers.low()) + " to " + readable(numbers.high());
    } else if (numbers.low() != null) {
      centre = (numbers.lowExclusive() ? "> " : "≥ ") + readable(numbers.low());
    } else if (numbers.high() != null) {
      centre = (numbers.highExclusive() ? "< " : "≤ ") + readable(numbers.high());
    } else {
      String separator = numbers.dimensions() ? " × " : ", ";
      centre = numbers.values().stream().map(Wording::readable).collect(joining(separator));
    }
    return centre
        + tolerance(" ± ", numbers.tolerance())
        + tolerance(" +", numbers.toleranceHigh())
        + tolerance(" −", numbers.toleranceLow());
  }

  private static String tolerance(String sign, @Nullable BigDecimal number) {
    return number == null ? "" : sign + readable(number);
  }

  private static String readable(BigDecimal number) {
    BigDecimal rounded = number.round(READABLE).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    return exponent >= -4 && exponent < 7
        ? rounded.toPlainString()
        : rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
  }
}
