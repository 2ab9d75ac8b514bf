package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.measeval.engines.internal.Span;

/** Divides a text at blank lines and headings, but keeps an equation with the words around it. */
public final class Paragraphs {
  private static final Set<String> EXPLAINERS = Set.of("Where", "Here", "With");
  private static final int LONGEST_PLAIN_EQUATION = 200;

  private Paragraphs() {}

  /**
   * Finds the paragraphs, in order.
   *
   * @param linesMatter false for LaTeX, where a single line break means nothing
   */
  public static List<Span> of(Prose prose, boolean linesMatter) {
    List<Span> blocks = prose.cut(Whitespace.blankLines(prose.source()));
    Set<Integer> cuts = new TreeSet<>(prose.breaks());
    for (int i = 0; i < blocks.size(); i++) {
      Span block = blocks.get(i);
      if (i > 0 && !continues(prose.masked(), blocks.get(i - 1), block)) {
        cuts.add(block.begin());
      }
    }
    if (linesMatter) {
      cuts.addAll(headingEdges(prose, blocks));
    }
    return prose.cut(cuts);
  }

  private static List<Integer> headingEdges(Prose prose, List<Span> blocks) {
    List<Integer> edges = new ArrayList<>();
    for (Span block : blocks) {
      for (Span heading : new LineBreaks(prose, block).headings()) {
        edges.add(heading.begin());
        edges.add(heading.end());
      }
    }
    return edges;
  }

  private static boolean continues(String text, Span previous, Span block) {
    char first = text.charAt(block.begin());
    if (first == Prose.DISPLAY_MATH || isPlainEquation(text, block)) {
      return true;
    }
    // The full stop or comma of an equation is sometimes typed after its closing delimiter.
    int last = Math.max(previous.begin(), previous.end() - 2);
    boolean afterEquation =
        text.substring(last, previous.end()).indexOf(Prose.DISPLAY_MATH) >= 0
            || isPlainEquation(text, previous);
    return afterEquation
        && (Character.isLowerCase(first) || EXPLAINERS.contains(Words.at(text, block.begin())));
  }

  /** Whether a block is a formula alone: inline math, or an equals sign among few words. */
  private static boolean isPlainEquation(String text, Span block) {
    if (block.length() > LONGEST_PLAIN_EQUATION) {
      return false;
    }
    String content = block.in(text);
    int words = 0;
    for (String piece : content.split("\\s+", -1)) {
      if (Words.CONNECTIVES.contains(piece) || Words.at(piece, 0).length() > 3) {
        words++;
      }
    }
    return words <= 1 && (content.contains("=") || content.charAt(0) == Prose.INLINE_MATH);
  }
}
