package org.measeval.engines.internal.symbol.reading;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.measeval.engines.internal.Span;

/**
 * The sentences of one paragraph that hold a possible symbol, as the words they print.
 *
 * @param words the words
 * @param sentences the word indexes of each sentence
 * @param formulas the formulas, in order
 * @param symbols the possible symbols, formula by formula
 */
public record Passage(
    List<Word> words, List<Span> sentences, List<Placed> formulas, List<Candidate> symbols) {

  /**
   * A formula within a passage.
   *
   * @param formula its source
   * @param words its word indexes
   */
  public record Placed(Formula formula, Span words) {}

  /**
   * Reads a paragraph.
   *
   * @param stripMarkup whether to leave the names of commands out of the prose
   */
  public static Passage read(ParagraphLayout paragraph, boolean stripMarkup) {
    return new PassageReader(paragraph, stripMarkup).read();
  }

  /** For each word, the index of its formula, or -1 in prose. */
  public int[] formulaOfWord() {
    int[] indexes = new int[words.size()];
    Arrays.fill(indexes, -1);
    for (int i = 0; i < formulas.size(); i++) {
      Span range = formulas.get(i).words();
      Arrays.fill(indexes, range.begin(), range.end(), i);
    }
    return indexes;
  }

  /** Whether the word at this index, if there is one, parts the sides of a statement. */
  public boolean isRelationSign(int index) {
    return index < words.size()
        && words.get(index).type() == Word.Type.SIGN
        && FormulaReading.RELATIONS.contains(words.get(index).text());
  }

  /** A form that is the same for all spellings of a symbol, such as x_i and {x}_{\rm i}. */
  public String key(Span range) {
    StringBuilder key = new StringBuilder();
    int baseDepth = words.get(range.begin()).style().depth();
    for (Word word : words.subList(range.begin(), range.end())) {
      if (word.style().depth() > baseDepth) {
        key.append(word.style().raised() ? '^' : '_');
      }
      for (Mark mark : word.style().marks()) {
        if (mark.distinguishes()) {
          key.append('\\').append(mark.name().toLowerCase(Locale.ROOT)).append(' ');
        }
      }
      key.append(word.type() == Word.Type.MACRO ? "\\" + word.text() + " " : word.text());
    }
    return key.toString();
  }
}
