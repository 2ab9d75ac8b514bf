package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;

/**
 * Tells the line breaks that an author meant from those that wrapping made. Wrapping breaks a line
 * only when the next word does not fit, so a break on a line with room to spare was meant.
 */
final class LineBreaks {
  /** Proportional type and even-margin wrapping leave some room too. */
  private static final double FULL_LINE = 0.7;

  private static final int LONGEST_HEADING = 120;
  private static final Pattern ITEM =
      Pattern.compile(
          "[•▪◦‣]|(?:[-*]|#{1,6})\\h|\\d{1,2}(?:\\.\\d{1,2}){0,3}[.)]?\\h\\p{Lu}\\p{Ll}{3}");

  private final String text;
  private final List<Span> lines;
  private final int width;

  LineBreaks(Prose prose, Span block) {
    text = prose.masked();
    lines = Whitespace.lines(text, block);
    // A line that is one long word, such as an address, says nothing about the margin.
    width =
        lines.stream()
            .filter(line -> firstWordLength(line) < line.length())
            .mapToInt(Span::length)
            .max()
            .orElse(0);
  }

  /** The ends of the lines that close a heading or an item without any punctuation. */
  List<Integer> meant() {
    List<Integer> ends = new ArrayList<>();
    for (int i = 0; i + 1 < lines.size(); i++) {
      if (isMeant(lines.get(i), lines.get(i + 1))) {
        ends.add(lines.get(i).end());
      }
    }
    return ends;
  }

  /** The lines that stand alone between sentences. */
  List<Span> headings() {
    List<Span> headings = new ArrayList<>();
    boolean afterSentence = true;
    for (int i = 0; i + 1 < lines.size(); i++) {
      Span line = lines.get(i);
      boolean meant = isMeant(line, lines.get(i + 1));
      if (afterSentence && meant && line.length() <= LONGEST_HEADING && isWords(line)) {
        headings.add(line);
      }
      afterSentence = meant || ".!?".indexOf(text.charAt(line.end() - 1)) >= 0;
    }
    return headings;
  }

  private boolean isWords(Span line) {
    return text.charAt(line.end() - 1) != ':'
        && line.in(text).chars().noneMatch(c -> c == '=' || c == Prose.DISPLAY_MATH);
  }

  private boolean isMeant(Span line, Span next) {
    if (text.startsWith("# ", line.begin()) || text.startsWith("##", line.begin())) {
      return true;
    }
    if (line.length() + 1 + firstWordLength(next) > FULL_LINE * width) {
      return false;
    }
    if (ITEM.matcher(text).region(next.begin(), next.end()).lookingAt()) {
      return true;
    }
    char last = text.charAt(line.end() - 1);
    return Character.isUpperCase(text.charAt(next.begin()))
        && (Character.isLetterOrDigit(last) || last == ')' || last == Prose.INLINE_MATH)
        && !Words.CONNECTIVES.contains(Words.before(text, line.end()))
        && !isValueAndUnit(line, next);
  }

  private boolean isValueAndUnit(Span line, Span next) {
    String word = Words.at(text, next.begin());
    return Character.isDigit(text.charAt(line.end() - 1))
        && word.length() <= 3
        && !Words.OPENERS.contains(word);
  }

  private int firstWordLength(Span line) {
    int end = line.begin();
    while (end < line.end() && text.charAt(end) != ' ') {
      end++;
    }
    return end - line.begin();
  }
}
