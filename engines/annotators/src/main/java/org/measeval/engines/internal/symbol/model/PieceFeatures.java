package org.measeval.engines.internal.symbol.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.symbol.reading.Formula;
import org.measeval.engines.internal.symbol.reading.Mark;
import org.measeval.engines.internal.symbol.reading.Passage;
import org.measeval.engines.internal.symbol.reading.Word;

/**
 * What markup and case say about a word. As features they cost no pieces, and LaTeX and plain text
 * look alike to the encoder. The trainer lists how many values each takes.
 */
final class PieceFeatures {
  static final int COUNT = 4;

  private PieceFeatures() {}

  static int[] of(Word word, int index, Passage.@Nullable Placed formula) {
    return new int[] {zone(index, formula), script(word), font(word), letterCase(word.text())};
  }

  /** 0 in prose, 1 to 4 inline and 5 to 8 in a display, by which ends of the formula it is at. */
  private static int zone(int index, Passage.@Nullable Placed formula) {
    if (formula == null) {
      return 0;
    }
    return (formula.formula().setting() == Formula.Setting.DISPLAY ? 5 : 1)
        + (index == formula.words().begin() ? 1 : 0)
        + (index == formula.words().end() - 1 ? 2 : 0);
  }

  private static int script(Word word) {
    if (word.style().depth() == 0) {
      return 0;
    }
    return word.style().raised() ? 2 : 1;
  }

  private static int font(Word word) {
    Set<Mark> marks = word.style().marks();
    if (word.type() == Word.Type.MACRO) {
      return 1;
    }
    if (marks.isEmpty()) {
      return 0;
    }
    return switch (marks.iterator().next()) {
      case UPRIGHT -> 2;
      case ITALIC -> 3;
      case BOLD, ARROW -> 4;
      case CALLIGRAPHIC, FRAKTUR -> 5;
      case BLACKBOARD -> 6;
      default -> 7;
    };
  }

  private static int letterCase(String text) {
    return (int) text.codePoints().filter(Character::isUpperCase).limit(2).count();
  }
}
