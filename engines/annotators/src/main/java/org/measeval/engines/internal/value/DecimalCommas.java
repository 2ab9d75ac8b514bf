package org.measeval.engines.internal.value;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a document writes decimal commas, which puts its "1,250" in doubt. */
final class DecimalCommas {
  /** A zero before the comma, or a unit after the digits, rules out citations and indices. */
  private static final Pattern EVIDENCE =
      Pattern.compile(
          "(?<![\\w,.\\[({-])(?:(?<=[ =<>])0,\\d{2,6}+(?=[ ;]|\\.(?!\\d))|\\d{1,4},\\d{1,2}(?:\\h|(?=[%‰°]|\\p{L}{2}))"
              + "(?:[%‰°]|(?:[kcmµμnMG]?(?:m|g|L|l|s|M|Pa|Hz|V|W|J|mol|eV)|K|h|min)\\b))");

  private DecimalCommas() {}

  /** Whether some number in the text surely has a decimal comma. */
  static boolean occurIn(String text) {
    Matcher evidence = EVIDENCE.matcher(text).useTransparentBounds(true);
    for (int comma = text.indexOf(','); comma >= 0; comma = text.indexOf(',', comma + 1)) {
      if (comma > 0
          && Character.isDigit(text.charAt(comma - 1))
          && evidence.region(Math.max(0, comma - 4), Math.min(text.length(), comma + 12)).find()) {
        return true;
      }
    }
    return false;
  }
}
