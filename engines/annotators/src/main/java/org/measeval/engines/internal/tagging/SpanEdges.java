package org.measeval.engines.internal.tagging;

import org.measeval.engines.internal.Chars;
import org.measeval.engines.internal.Span;

/** Mends the edges of a span of words, which know nothing of the markup between them. */
final class SpanEdges {
  private SpanEdges() {}

  /** Takes in the brackets and dollars that close what the span opens, or open what it closes. */
  static Span balance(String text, Span span) {
    int begin = span.begin();
    int end = span.end();
    while (true) {
      String inside = text.substring(begin, end);
      if (awaits(inside, Chars.at(text, end))) {
        end++;
      } else if (lacks(inside, Chars.at(text, begin - 1))) {
        begin--;
      } else {
        break;
      }
    }
    return withoutOpenFormula(text, new Span(begin, end));
  }

  private static boolean awaits(String inside, char next) {
    return switch (next) {
      case '}' -> count(inside, '{') > count(inside, '}');
      case ')' -> count(inside, '(') > count(inside, ')');
      case '$' -> count(inside, '$') % 2 == 1;
      default -> false;
    };
  }

  private static boolean lacks(String inside, char previous) {
    return switch (previous) {
      case '(' -> count(inside, ')') > count(inside, '(');
      case '$' -> count(inside, '$') % 2 == 1;
      default -> false;
    };
  }

  /** Of "density $\rho" in "density $\rho = 2.7$", only the words are left. */
  private static Span withoutOpenFormula(String text, Span span) {
    String inside = span.in(text);
    int dollar = inside.lastIndexOf('$');
    if (count(inside, '$') % 2 == 0 || !Character.isWhitespace(Chars.at(inside, dollar - 1))) {
      return span;
    }
    return new Span(
        span.begin(), span.begin() + inside.substring(0, dollar).stripTrailing().length());
  }

  private static long count(String text, char wanted) {
    return text.chars().filter(c -> c == wanted).count();
  }
}
