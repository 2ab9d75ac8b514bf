package org.measeval.engines.internal.tagging;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Tensor;
import org.measeval.engines.internal.model.WordPieces;

/** A run of at most {@link #MAX_WORDS} words, in the pieces that the encoder reads at once. */
final class Window {
  static final int MAX_WORDS = 120;
  private static final int MAX_PIECES = 510;
  private static final int MAX_PIECES_OF_WORD = 8;

  final Span words;
  final int[] ids;
  final int[] shapes;
  private final int[] starts;

  Window(Prose prose, Span words, WordPieces vocabulary) {
    this.words = words;
    // Shortening very long words keeps every word within the encoder's positions.
    int limit = Math.min(MAX_PIECES_OF_WORD, MAX_PIECES / words.length());
    int[] allIds = new int[words.length() * limit + 2];
    int[] allShapes = new int[allIds.length];
    starts = new int[words.length() + 1];
    allIds[0] = vocabulary.start();
    int size = 1;
    for (int i = 0; i < words.length(); i++) {
      Word word = prose.word(words.begin() + i);
      int[] pieces = vocabulary.of(word.form(), word.afterSpace());
      int count = Math.min(pieces.length, limit);
      System.arraycopy(pieces, 0, allIds, size, count);
      Arrays.fill(allShapes, size, size + count, word.shape());
      starts[i] = size;
      size += count;
    }
    starts[words.length()] = size;
    allIds[size] = vocabulary.end();
    ids = Arrays.copyOf(allIds, size + 1);
    shapes = Arrays.copyOf(allShapes, size + 1);
  }

  /** The inputs of the reader graph for a batch. */
  static Map<String, Tensor> inputs(List<Window> batch) {
    List<int[]> ids = batch.stream().map(window -> window.ids).toList();
    return Map.of(
        "ids", Tensor.padded(ids),
        "shapes", Tensor.padded(batch.stream().map(window -> window.shapes).toList()),
        "lengths", Tensor.lengths(ids));
  }

  /** Where a word of the document starts among the pieces; for the end of the window too. */
  int firstPiece(int word) {
    return starts[word - words.begin()];
  }

  int length() {
    return ids.length;
  }
}
