package org.measeval.engines.internal;

/** Looks at the characters around an offset without regard for the ends of the text. */
public final class Chars {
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

  /** The offset after the one plain or thin space that may stand at an offset. */
  public static int skipSpace(CharSequence text, int offset) {
    return isOneOf(text, offset, " \u2009") ? offset + 1 : offset;
  }
}
