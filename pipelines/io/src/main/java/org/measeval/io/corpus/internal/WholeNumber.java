package org.measeval.io.corpus.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an offset or a set number. Data frames write 553 as 553.0 once a column has had a gap. */
final class WholeNumber {
  private static final Pattern DIGITS = Pattern.compile("(\\d{1,9})(\\.0)?");

  private WholeNumber() {}

  /** The value of the named field, or an {@link IllegalArgumentException} for the user. */
  static int parse(String field, String text) {
    Matcher digits = DIGITS.matcher(text.strip());
    if (!digits.matches()) {
      throw new IllegalArgumentException(
          field + " is \"" + text + "\". Give a whole number, 0 or more, in digits alone.");
    }
    return Integer.parseInt(digits.group(1));
  }
}
