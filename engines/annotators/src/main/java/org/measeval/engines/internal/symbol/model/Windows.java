package org.measeval.engines.internal.symbol.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.WordPieces;
import org.measeval.engines.internal.symbol.reading.Candidate;
import org.measeval.engines.internal.symbol.reading.ParagraphLayout;
import org.measeval.engines.internal.symbol.reading.Passage;
import org.measeval.engines.internal.symbol.reading.Phrases;
import org.measeval.engines.internal.symbol.reading.Word;

/** Covers a paragraph with windows that overlap and, where they can, hold whole sentences. */
public final class Windows {
  private static final int MOST_PIECES = 300;
  private static final int LEAST_OVERLAP = 40;
  private static final int MOST_OVERLAP = 110;
  private static final int MOST_PIECES_OF_PROSE_WORD = 6;
  private static final int MOST_PIECES_OF_FORMULA_WORD = 3;
  private static final int LONGEST_WORD = 40;

  private final Passage passage;
  private final WordPieces wordPieces;
  private final int[] formulaOfWord;
  private final List<int[]> pieces = new ArrayList<>();
  private final int[] piecesBefore;
  private final BitSet sentenceBegins = new BitSet();
  private final List<List<Candidate>> candidatesFrom = new ArrayList<>();
  private final CandidateTable table;

  private Windows(String text, Passage passage, WordPieces wordPieces) {
    this.passage = passage;
    this.wordPieces = wordPieces;
    formulaOfWord = passage.formulaOfWord();
    piecesBefore = new int[formulaOfWord.length + 1];
    for (int i = 0; i < formulaOfWord.length; i++) {
      pieces.add(encode(i));
      piecesBefore[i + 1] = piecesBefore[i] + pieces.get(i).length;
      candidatesFrom.add(new ArrayList<>());
    }
    passage.sentences().forEach(sentence -> sentenceBegins.set(sentence.begin()));
    for (List<Candidate> found : List.of(passage.symbols(), Phrases.of(text, passage))) {
      found.forEach(candidate -> candidatesFrom.get(candidate.words().begin()).add(candidate));
    }
    table = new CandidateTable(passage);
  }

  /** Hands over each window that holds a possible symbol, in order. Most prose has none. */
  public static void forEach(
      ParagraphLayout paragraph, boolean stripMarkup, WordPieces pieces, Consumer<Window> action) {
    Passage passage = Passage.read(paragraph, stripMarkup);
    if (!passage.symbols().isEmpty()) {
      new Windows(paragraph.text(), passage, pieces).cover(action);
    }
  }

  private void cover(Consumer<Window> action) {
    int size = pieces.size();
    int begin = 0;
    int end = 0;
    while (end < size) {
      end = begin;
      while (end < size && piecesBefore[end + 1] - piecesBefore[begin] <= MOST_PIECES) {
        end++;
      }
      if (end < size) {
        end = breakBefore(end, 0, MOST_OVERLAP);
      }
      List<Candidate> candidates = candidatesIn(begin, end);
      if (candidates.stream().anyMatch(Candidate::isSymbol)) {
        action.accept(window(new Span(begin, end), candidates));
      }
      begin = breakBefore(end, LEAST_OVERLAP, MOST_OVERLAP);
    }
  }

  /** The last start of a sentence that is so many pieces back, or else the last such word. */
  private int breakBefore(int word, int least, int most) {
    int nearest = word;
    while (nearest > 0 && piecesBefore[word] - piecesBefore[nearest] < least) {
      nearest--;
    }
    for (int i = nearest; i > 0 && piecesBefore[word] - piecesBefore[i] <= most; i--) {
      if (sentenceBegins.get(i)) {
        return i;
      }
    }
    return nearest;
  }

  private List<Candidate> candidatesIn(int begin, int end) {
    return candidatesFrom.subList(begin, end).stream()
        .flatMap(List::stream)
        .filter(candidate -> candidate.words().end() <= end)
        .toList();
  }

  private Window window(Span range, List<Candidate> candidates) {
    int[] pieceOfWord = new int[range.length() + 1];
    Arrays.setAll(
        pieceOfWord, i -> 1 + piecesBefore[range.begin() + i] - piecesBefore[range.begin()]);
    int[] ids = new int[pieceOfWord[range.length()] + 1];
    int[] features = new int[ids.length * PieceFeatures.COUNT];
    ids[0] = wordPieces.start();
    ids[ids.length - 1] = wordPieces.end();
    for (int word = range.begin(); word < range.end(); word++) {
      int formula = formulaOfWord[word];
      int[] values =
          PieceFeatures.of(
              passage.words().get(word),
              word,
              formula < 0 ? null : passage.formulas().get(formula));
      int piece = pieceOfWord[word - range.begin()];
      for (int id : pieces.get(word)) {
        System.arraycopy(values, 0, features, piece * values.length, values.length);
        ids[piece++] = id;
      }
    }
    List<Word> words = passage.words().subList(range.begin(), range.end());
    int[] rows = table.rows(candidates, range, pieceOfWord);
    return new Window(words, range.begin(), ids, features, candidates, rows);
  }

  /** A number's digits say nothing about what a symbol means, so long ones all look alike. */
  private int[] encode(int index) {
    Word word = passage.words().get(index);
    String text = word.text();
    if (word.type() == Word.Type.NUMBER && text.length() > 1) {
      text = "10";
    }
    text = text.replace('ϕ', 'φ').replace('ϵ', 'ε');
    // Spacing is what differs most between copies of a text, so every word counts as spaced.
    int[] all = wordPieces.of(text.substring(0, Math.min(text.length(), LONGEST_WORD)), true);
    int most = formulaOfWord[index] < 0 ? MOST_PIECES_OF_PROSE_WORD : MOST_PIECES_OF_FORMULA_WORD;
    return all.length <= most ? all : Arrays.copyOf(all, most);
  }
}
