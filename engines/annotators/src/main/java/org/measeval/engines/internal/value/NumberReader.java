package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.lettersEnd;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.value.Amount.Form;

/** Reads one signed number of a plain text: a numeral, a word, a fraction or a power. */
final class NumberReader {
  /** What a double holds, and so what a database or a JSON reader takes. */
  static final int MAX_EXPONENT = 308;

  static final String OUT_OF_RANGE = "The number is too large or too small to be a measurement.";

  /** The digits kept of a number that has no end, like a third. */
  static final MathContext INEXACT = new MathContext(15);

  private static final Set<Integer> USUAL_DENOMINATORS = Set.of(12, 16, 32, 64, 100, 1000);
  private static final Pattern SIGN = Pattern.compile("[-−–+] ?|(?i:minus|negative|plus) ");
  private static final Pattern E_NOTATION =
      Pattern.compile("(?:[eE]| E(?=[-−+]\\d))([-−–+]?\\d++)(?![.,]\\d)");
  private static final Pattern RAISED =
      Pattern.compile("(?:\\^|\\*\\*)(?:\\(([-−–+]? ?\\d++)\\)|([-−–+]? ?\\d++)(\\.\\d{1,3})?)");
  private static final Pattern FRACTION =
      Pattern.compile(
          "(?:(\\d{1,3})[ \u2009-])?(\\d{1,3})/([1-9]\\d{0,5})(?:ths?|rds?)?(?![\\d/]|[.,]\\d)");
  private static final Pattern SIGN_WORD =
      Pattern.compile(
          "(?i)(?<=\\bminus )|(?<=\\b(?:of|at|to|from|and) negative )|(?<=\\bnegative )\\p{L}");

  private final String text;
  private final boolean decimalCommas;

  NumberReader(String text, boolean decimalCommas) {
    this.text = text;
    this.decimalCommas = decimalCommas;
  }

  /** Whether an unsigned number starts at an offset that is not inside a word. */
  static boolean startsAt(String text, int offset) {
    if (isLetter(text, offset)) {
      return !isLetter(text, offset - 1) && NumberWords.read(text, offset) != null;
    }
    if (at(text, offset) == '.') {
      char before = at(text, offset - 1);
      return isDigit(text, offset + 1)
          && !Character.isLetterOrDigit(before)
          && before != '.'
          && before != ')';
    }
    return isDigit(text, offset) || VulgarFractions.read(text, offset) != null;
  }

  /** The next offset at which an unsigned number starts, or the end of the text. */
  static int next(String text, int from) {
    int offset = from;
    while (offset < text.length() && !startsAt(text, offset)) {
      offset = Math.max(offset + 1, lettersEnd(text, offset));
    }
    return offset;
  }

  /** Where a number starts once its sign is counted in. A dash after an operand is no sign. */
  static int signBegin(String text, int number) {
    if (isOneOf(text, number - 2, "se") && follows(SIGN_WORD, text, number)) {
      return number - (at(text, number - 2) == 's' ? "minus " : "negative ").length();
    }
    boolean spaced = at(text, number - 1) == ' ' && at(text, number - 2) == '−';
    int sign = spaced ? number - 2 : number - 1;
    char before = at(text, sign - 1);
    if (!isOneOf(text, sign, "-−–+")
        || isLetter(text, number)
        || isOneOf(text, sign - 1, ")]%/+°")) {
      return number;
    }
    if (Character.isLetterOrDigit(before)) {
      // Publishers lose the space in "at−80 °C", but "x−1" is a difference.
      return at(text, sign) == '−' && endsWithWord(text, sign) ? sign : number;
    }
    return !spaced
            || before != ' '
            || endsWithWord(text, sign - 1)
            || isOneOf(text, sign - 2, "=≈∼<>≤≥,:")
        ? sign
        : number;
  }

  private static boolean endsWithWord(String text, int end) {
    return Character.isLowerCase(at(text, end - 1)) && Character.isLowerCase(at(text, end - 2));
  }

  /** The whole number in an exponent, or one that is surely out of range. */
  static int exponent(String written) {
    String digits = written.replaceAll("^\\D*+0*", "");
    int size = digits.length() > 4 ? 10 * MAX_EXPONENT : Integer.parseInt("0" + digits);
    return isOneOf(written, 0, "-−–") ? -size : size;
  }

  /** The number that starts at an offset, with its sign. */
  @Nullable Amount read(int begin) {
    Matcher sign = matchAt(SIGN, text, begin);
    Amount number = unsigned(sign == null ? begin : sign.end());
    return number == null || sign == null ? number : signed(number, begin);
  }

  private Amount signed(Amount number, int begin) {
    BigDecimal value = number.value();
    boolean negative = !isOneOf(text, begin, "+pP");
    return new Amount(
        begin,
        number.end(),
        negative && value != null ? value.negate() : value,
        number.form(),
        0,
        null,
        null,
        number.note());
  }

  /** The number without a sign that starts at an offset. */
  @Nullable Amount unsigned(int begin) {
    if (isLetter(text, begin)) {
      Numeral words = NumberWords.read(text, begin);
      return words == null ? null : Amount.of(begin, words.end(), words.value(), Form.WORDS);
    }
    Amount fraction = fraction(begin);
    if (fraction != null) {
      return fraction;
    }
    Numeral numeral = Digits.read(text, begin);
    if (numeral == null) {
      return null;
    }
    BigDecimal value = numeral.value();
    Amount number = Amount.of(begin, numeral.end(), value, Form.DIGITS);
    if (value == null) {
      return number.inDoubt("The digits form no single number.");
    }
    if (decimalCommas && numeral.commaInDoubt()) {
      return number.inDoubt("The text has decimal commas, so this comma may or may not be one.");
    }
    Numeral part = VulgarFractions.read(text, skipSpace(text, numeral.end()));
    if (part != null && part.value() != null && value.scale() == 0) {
      return Amount.of(begin, part.end(), value.add(part.value()), Form.FRACTION);
    }
    return withExponent(number, value);
  }

  private Amount withExponent(Amount number, BigDecimal value) {
    if (!isOneOf(text, number.end(), "eE^* ")) {
      return number;
    }
    Matcher e = matchAt(E_NOTATION, text, number.end());
    if (e != null) {
      return power(number.scaled(exponent(e.group(1))), e.end());
    }
    Matcher raised = matchAt(RAISED, text, number.end());
    // "5^+0.3_-0.2" has a tolerance, and any other base but 2 most likely a citation.
    if (raised == null
        || at(text, raised.end()) == '_'
        || !(isTen(number) || value.compareTo(BigDecimal.valueOf(2)) == 0)) {
      return number;
    }
    String whole = raised.group(1) != null ? raised.group(1) : raised.group(2);
    int exponent = exponent(whole);
    if (isTen(number) && raised.group(3) == null) {
      return power(number.withValue(BigDecimal.ONE, Form.POWER).scaled(exponent), raised.end());
    }
    if (Math.abs(exponent) >= MAX_EXPONENT) {
      return power(number.inDoubt(OUT_OF_RANGE), raised.end());
    }
    if (raised.group(3) == null) {
      return Amount.of(
          number.begin(), raised.end(), value.pow(exponent, MathContext.DECIMAL128), Form.POWER);
    }
    double rest = Double.parseDouble(raised.group(3)) * (isOneOf(whole, 0, "-−–") ? -1 : 1);
    BigDecimal inexact =
        new BigDecimal(StrictMath.pow(value.doubleValue(), exponent + rest), INEXACT);
    return Amount.of(number.begin(), raised.end(), inexact, Form.POWER);
  }

  private boolean isTen(Amount number) {
    return number.end() == number.begin() + 2 && text.startsWith("10", number.begin());
  }

  /** A power that is part of the number itself, and so is not shared with its neighbours. */
  static Amount power(Amount scaled, int end) {
    return new Amount(
        scaled.begin(), end, scaled.value(), Form.POWER, 0, null, null, scaled.note());
  }

  private @Nullable Amount fraction(int begin) {
    Numeral vulgar = VulgarFractions.read(text, begin);
    if (vulgar != null) {
      return Amount.of(begin, vulgar.end(), vulgar.value(), Form.FRACTION);
    }
    Matcher written = matchAt(FRACTION, text, begin);
    if (written == null) {
      return null;
    }
    int numerator = Integer.parseInt(written.group(2));
    int denominator = Integer.parseInt(written.group(3));
    boolean usual = denominator <= 10 || USUAL_DENOMINATORS.contains(denominator);
    // "120/80 mmHg" and "20/80" are pairs of numbers.
    if (numerator >= denominator || !(usual || (numerator == 1 && written.group(1) == null))) {
      return null;
    }
    int whole = written.group(1) == null ? 0 : Integer.parseInt(written.group(1));
    BigDecimal value =
        BigDecimal.valueOf((long) whole * denominator + numerator)
            .divide(BigDecimal.valueOf(denominator), INEXACT);
    return Amount.of(begin, written.end(), value, Form.FRACTION);
  }
}
