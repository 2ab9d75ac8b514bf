package org.measeval.engines.internal.unit;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The power of one factor of a unit.
 *
 * @param end the offset after it
 * @param power its value, of which only the sign counts if it is not whole
 * @param whole false for a root, which UCUM cannot write
 * @param flattened whether it stands on the line, where it might be something else
 */
record Exponent(int end, int power, boolean whole, boolean flattened) {
  private static final Pattern RAISED =
      Pattern.compile(
          "\\^\\(?([-−–])?\\+? ?(?:(\\d/\\d|\\d\\.\\d{1,2})|([1-9]))(?!\\d)(?:(?<=\\(.{1,5})\\))?");
  private static final Pattern FLAT =
      Pattern.compile(
          "(?:([-–]|− ?| [-−](?=[123](?![\\w%°]| ?[-−–°%])))|(?=[0-46]))"
              + "(?:([13]/2|0\\.5)(?! ?[%°])|([1-46]))(?!\\d|[.,]\\d)");
  private static final Pattern WORD = Pattern.compile(" (?:(squared)|cubed)\\b");

  /** The exponent at an offset, if there is one. */
  static @Nullable Exponent read(String text, int begin) {
    if (begin >= text.length() || "^-–− 012346".indexOf(text.charAt(begin)) < 0) {
      return null;
    }
    Matcher word = WORD.matcher(text).region(begin, text.length());
    if (word.lookingAt()) {
      return new Exponent(word.end(), word.group(1) != null ? 2 : 3, true, false);
    }
    boolean flat = text.charAt(begin) != '^';
    Matcher match = (flat ? FLAT : RAISED).matcher(text).region(begin, text.length());
    if (!match.lookingAt()) {
      return null;
    }
    boolean whole = match.group(3) != null;
    int power = (match.group(1) != null ? -1 : 1) * (whole ? Integer.parseInt(match.group(3)) : 1);
    return flat && whole && power == 1 ? null : new Exponent(match.end(), power, whole, flat);
  }

  UnitMeaning raise(UnitMeaning base) {
    return whole ? base.pow(power) : UnitMeaning.doubtful("UCUM has no fractional powers.");
  }
}
