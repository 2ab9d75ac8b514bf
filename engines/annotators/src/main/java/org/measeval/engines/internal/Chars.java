package org.measeval.engines.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks at the characters around an offset without regard for the ends of the text. */
public final class Chars {
  private static final int LOOK_BACK = 48;

  private Chars() {}

  /** The character at an offset, or NUL outside the text. */
  public static char at(CharSequence text, int offset) {
    return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\0';
  }

  /** Whether the character at an offset is one of the given ones. */
  public static boolean isOneOf(CharSequence text, int offset, String characters) {
    return characters.indexOf(at(text, offset)) >= 0;
  }

  /** Whether an ASCII digit stands at an offset. */
  public static boolean isDigit(CharSequence text, int offset) {
    char c = at(text, offset);
    return c >= '0' && c <= '9';
  }

  /** Whether a letter stands at an offset. */
  public static boolean isLetter(CharSequence text, int offset) {
    return Character.isLetter(at(text, offset));
  }

  /** The end of the run of ASCII digits that starts at an offset. */
  public static int digitsEnd(CharSequence text, int begin) {
    int end = begin;
    while (isDigit(text, end)) {
      end++;
    }
    return end;
  }

  /** The end of the run of letters that starts at an offset. */
  public static int lettersEnd(CharSequence text, int begin) {
    int end = begin;
    while (isLetter(text, end)) {
      end++;
    }
    return end;
  }

  /** The offset after the one space that may stand at an offset. */
  public static int skipSpace(CharSequence text, int offset) {
    return at(text, offset) == ' ' ? offset + 1 : offset;
  }

  /** The match that starts at an offset, if there is one. The pattern may look behind it. */
  public static @Nullable Matcher matchAt(Pattern pattern, CharSequence text, int offset) {
    if (offset < 0 || offset > text.length()) {
      return null;
    }
    Matcher matcher = pattern.matcher(text).region(offset, text.length());
    return matcher.useTransparentBounds(true).lookingAt() ? matcher : null;
  }

  /** Whether a pattern matches from an offset on. */
  public static boolean follows(Pattern pattern, CharSequence text, int offset) {
    return matchAt(pattern, text, offset) != null;
  }

  /** Whether a pattern that ends in {@code $} matches within the few words before an offset. */
  public static boolean precedes(Pattern pattern, CharSequence text, int offset) {
    Matcher matcher = pattern.matcher(text).region(Math.max(0, offset - LOOK_BACK), offset);
    return matcher.useTransparentBounds(true).find();
  }
}
