package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.digitsEnd;
import static org.measeval.engines.internal.Chars.isDigit;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a numeral in digits, with its thousands separators and decimal mark. */
final class Digits {
  /** BigDecimal reads digits in quadratic time, and no measurement has as many as this. */
  private static final int MAX_DIGITS = 60;

  private static final String GROUP_SEPARATORS = ", \u00a0\u2009\u202f'’";
  private static final Pattern LAST_LIST_MEMBER = Pattern.compile(" (?:and|or) \\d++(?!,\\d)");
  private static final Pattern POWER_OF_TEN = Pattern.compile("10(?:\\^|[-−]\\d)");

  private Digits() {}

  /** The numeral that starts at an offset, if one does. */
  static @Nullable Numeral read(String text, int begin) {
    int end = digitsEnd(text, begin);
    if (end == begin && !(at(text, begin) == '.' && isDigit(text, begin + 1))) {
      return null;
    }
    int leadEnd = end;
    char separator = at(text, end);
    boolean mayGroup = end > begin && end - begin <= 3 && at(text, begin) != '0';
    if (mayGroup && (GROUP_SEPARATORS.indexOf(separator) >= 0 || separator == '.')) {
      end = groupsEnd(text, leadEnd, separator);
    }
    String digits = onlyDigits(text, begin, end);
    boolean grouped = end > leadEnd;
    if (isDecimalMark(text, begin, end, grouped ? separator : '\0')) {
      int fractionEnd = digitsEnd(text, end + 1);
      while (at(text, fractionEnd) == '\u2009'
          && (fractionEnd - end) % 4 == 0
          && isDigit(text, fractionEnd + 1)) {
        fractionEnd = digitsEnd(text, fractionEnd + 1);
      }
      digits += "." + onlyDigits(text, end + 1, fractionEnd);
      end = fractionEnd;
    }
    boolean dotted = false;
    while (at(text, end) == '.' && isDigit(text, end + 1)) {
      end = digitsEnd(text, end + 1);
      dotted = true;
    }
    BigDecimal value = dotted || digits.length() > MAX_DIGITS ? null : new BigDecimal(digits);
    return new Numeral(end, value, grouped && separator == ',' && end == leadEnd + 4);
  }

  private static int groupsEnd(String text, int leadEnd, char separator) {
    int end = leadEnd;
    while (at(text, end) == separator && isGroup(text, end + 1)) {
      end += 4;
    }
    if (separator == '.') {
      // Points part thousands only where a decimal comma follows, as in 1.250,5.
      return at(text, end) == ',' && isDigit(text, end + 1) && !continues(text, end + 1)
          ? end
          : leadEnd;
    }
    // In "3 100-mL flasks" the space parts two numbers.
    boolean attribute = at(text, end) == '-' && Character.isLetter(at(text, end + 1));
    return separator == ' ' && attribute && !text.startsWith("000", end - 3) ? leadEnd : end;
  }

  private static boolean isGroup(String text, int begin) {
    return isDigit(text, begin)
        && isDigit(text, begin + 1)
        && isDigit(text, begin + 2)
        && !isDigit(text, begin + 3);
  }

  private static boolean isDecimalMark(String text, int begin, int mark, char groupSeparator) {
    if (!isDigit(text, mark + 1)) {
      return false;
    }
    return switch (at(text, mark)) {
      case '.' -> true;
      case '·' -> !POWER_OF_TEN.matcher(text).region(mark + 1, text.length()).lookingAt();
      case ',' -> groupSeparator != ',' && !isListComma(text, begin, mark);
      default -> false;
    };
  }

  /** The commas of "1,2,3" and "1,2 and 3" part the members of a list. */
  private static boolean isListComma(String text, int begin, int comma) {
    return (at(text, begin - 1) == ',' && isDigit(text, begin - 2))
        || continues(text, comma + 1)
        || text.startsWith(",…", digitsEnd(text, comma + 1))
        || (at(text, begin) != '0'
            && LAST_LIST_MEMBER
                .matcher(text)
                .region(digitsEnd(text, comma + 1), text.length())
                .lookingAt());
  }

  private static boolean continues(String text, int digitsBegin) {
    int end = digitsEnd(text, digitsBegin);
    return (at(text, end) == ',' || at(text, end) == '.') && isDigit(text, end + 1);
  }

  private static String onlyDigits(String text, int begin, int end) {
    StringBuilder digits = new StringBuilder();
    for (int i = begin; i < end; i++) {
      if (isDigit(text, i)) {
        digits.append(text.charAt(i));
      }
    }
    return digits.toString();
  }
}
