package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import org.measeval.engines.internal.Span;

/** Splits a sentence into words, numerals, LaTeX commands and single signs. */
public final class Tokens {
  private Tokens() {}

  /** The tokens of a range, in order. A numeral is parted from a unit that follows it. */
  public static List<Span> of(String text, Span range) {
    List<Span> tokens = new ArrayList<>();
    int at = Whitespace.skip(text, range.begin(), range.end());
    while (at < range.end()) {
      int end = endOfToken(text, at, range.end());
      tokens.add(new Span(at, end));
      at = Whitespace.skip(text, end, range.end());
    }
    return tokens;
  }

  private static int endOfToken(String text, int begin, int limit) {
    int first = text.codePointAt(begin);
    int end = begin + Character.charCount(first);
    while (end < limit && continues(first, text, end)) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }

  private static boolean continues(int first, String text, int at) {
    int c = text.codePointAt(at);
    if (Character.getType(c) == Character.NON_SPACING_MARK) {
      return true;
    }
    if (Character.isDigit(first)) {
      boolean separator =
          (c == '.' || c == ',')
              && at + 1 < text.length()
              && Character.isDigit(text.charAt(at + 1));
      return separator || Character.isDigit(c);
    }
    return first == '\\'
        ? Character.isLetter(c)
        : Character.isLetter(first) && Character.isLetterOrDigit(c);
  }
}
