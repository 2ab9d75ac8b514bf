package org.measeval.engines.internal.value;

import java.util.ArrayList;
import java.util.List;
import org.measeval.engines.internal.Span;

/** Finds the name and the arguments of a LaTeX command, looking only a bounded way ahead. */
final class LatexArguments {
  private static final int REACH = 300;

  private LatexArguments() {}

  /** The end of the name of the command whose backslash stands at an offset. */
  static int nameEnd(String source, int backslash, int limit) {
    int end = backslash + 1;
    while (end < limit && source.charAt(end) < 0x80 && Character.isLetter(source.charAt(end))) {
      end++;
    }
    boolean sign =
        end == backslash + 1 && end < limit && !Character.isSurrogate(source.charAt(end));
    return sign ? end + 1 : end;
  }

  /** The contents of at most so many arguments in braces. Optional arguments are passed over. */
  static List<Span> read(String source, int begin, int limit, int count) {
    List<Span> arguments = new ArrayList<>();
    int reach = Math.min(limit, begin + REACH);
    int offset = begin;
    while (arguments.size() < count && offset < reach) {
      char open = source.charAt(offset);
      if (open == '*' || open == ' ') {
        offset++;
        continue;
      }
      int close = open == '{' || open == '[' ? closing(source, offset, reach) : -1;
      if (close < 0) {
        break;
      }
      if (open == '{') {
        arguments.add(new Span(offset + 1, close));
      }
      offset = close + 1;
    }
    return arguments;
  }

  private static int closing(String source, int opening, int limit) {
    char open = source.charAt(opening);
    char close = open == '{' ? '}' : ']';
    int depth = 0;
    for (int i = opening; i < limit; i++) {
      depth += source.charAt(i) == open ? 1 : 0;
      if (source.charAt(i) == close && --depth == 0) {
        return i;
      }
    }
    return -1;
  }
}
