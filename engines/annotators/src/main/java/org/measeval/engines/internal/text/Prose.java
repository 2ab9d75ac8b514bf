package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.measeval.engines.internal.Span;

/**
 * A text as the paragraph and sentence rules see it, at its own offsets. Each formula and citation
 * is one opaque word, and all else that is skipped is white space.
 */
public final class Prose {
  // Unicode sets these noncharacters aside for a program's internal use.
  static final char INLINE_MATH = '\uFDD0';
  static final char DISPLAY_MATH = '\uFDD1';
  static final char CITATION = '\uFDD2';

  private final String source;
  private final String masked;
  private final BitSet unbreakable = new BitSet();
  private final List<Integer> breaks;

  /** Masks what the structure marks in the text. */
  public Prose(String text, Structure structure) {
    source = text;
    breaks = new ArrayList<>(structure.breaks());
    char[] chars = text.toCharArray();
    for (Skip skip : structure.skips()) {
      mask(chars, skip.span(), skip.reason().equals(Skip.CITATION) ? CITATION : ' ');
      if (skip.isBlock()) {
        breaks.add(skip.span().begin());
      }
    }
    for (Formula formula : structure.formulas()) {
      mask(chars, formula.span(), formula.display() ? DISPLAY_MATH : INLINE_MATH);
      if (!formula.display() && endsInFullStop(formula)) {
        chars[formula.span().end() - 1] = '.';
      }
    }
    masked = new String(chars);
  }

  private void mask(char[] chars, Span span, char filler) {
    Span trimmed = Whitespace.trim(source, span.begin(), span.end());
    if (trimmed.length() > 0) {
      Arrays.fill(chars, trimmed.begin(), trimmed.end(), filler);
      unbreakable.set(trimmed.begin() + 1, trimmed.end());
    }
  }

  private boolean endsInFullStop(Formula formula) {
    int stop = formula.content().end() - 1;
    return formula.content().end() < formula.span().end()
        && source.startsWith(".", stop)
        && !source.startsWith("..", stop - 1)
        && !source.startsWith("\\right.", stop - "\\right".length());
  }

  String source() {
    return source;
  }

  String masked() {
    return masked;
  }

  /** The offsets at which a paragraph must end. */
  List<Integer> breaks() {
    return breaks;
  }

  /** The trimmed pieces between the cuts. A cut inside a formula or a skip is not made. */
  List<Span> cut(Collection<Integer> cuts) {
    TreeSet<Integer> ends = new TreeSet<>(cuts);
    ends.add(masked.length());
    List<Span> pieces = new ArrayList<>();
    int begin = 0;
    for (int end : ends) {
      if (!unbreakable.get(end)) {
        Span piece = Whitespace.trim(masked, begin, end);
        if (piece.length() > 0) {
          pieces.add(piece);
        }
        begin = end;
      }
    }
    return pieces;
  }
}
