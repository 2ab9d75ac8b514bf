package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import org.measeval.engines.internal.Span;

/** Spaces and line ends, in all the forms in which files hold them. */
public final class Whitespace {
  private Whitespace() {}

  /** Whether a character is white space, counting no-break spaces. */
  public static boolean is(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u0085';
  }

  /** Whether a character ends a line. */
  public static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /** The first offset from {@code from} on that holds no white space, or {@code limit}. */
  public static int skip(CharSequence text, int from, int limit) {
    int at = from;
    while (at < limit && is(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The offset after the last character before {@code from} that is no white space. */
  public static int skipBack(CharSequence text, int from, int limit) {
    int at = from;
    while (at > limit && is(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** The range without the white space at its edges; it may be empty. */
  public static Span trim(CharSequence text, int begin, int end) {
    int first = skip(text, begin, end);
    return new Span(first, skipBack(text, end, first));
  }

  /** The offset of the next line end, or the length of the text. */
  public static int endOfLine(CharSequence text, int from) {
    int at = from;
    while (at < text.length() && !isLineEnd(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The trimmed lines of a range that are not blank. */
  static List<Span> lines(String text, Span range) {
    List<Span> lines = new ArrayList<>();
    int begin = range.begin();
    for (int at = begin; at <= range.end(); at++) {
      if (at == range.end() || isLineEnd(text.charAt(at))) {
        Span line = trim(text, begin, at);
        if (line.length() > 0) {
          lines.add(line);
        }
        begin = at + 1;
      }
    }
    return lines;
  }

  /** The offsets at which blank lines end, in order. */
  public static List<Integer> blankLines(String text) {
    List<Integer> offsets = new ArrayList<>();
    boolean blank = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\u2029' || (isLineEnd(c) && !text.startsWith("\r\n", at))) {
        if (blank || c == '\u2029') {
          offsets.add(at);
        }
        blank = true;
      } else if (!is(c)) {
        blank = false;
      }
    }
    return offsets;
  }
}
