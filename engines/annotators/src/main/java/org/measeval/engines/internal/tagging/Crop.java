package org.measeval.engines.internal.tagging;

import java.util.Arrays;
import java.util.BitSet;
import org.measeval.engines.internal.Span;

/** The pieces of a window that the upper layers read for one quantity, and how they are marked. */
final class Crop {
  private static final int SAME_SENTENCE = 0;
  private static final int THIS_QUANTITY = 1;
  private static final int OTHER_QUANTITY = 2;
  private static final int EARLIER_SENTENCE = 3;

  /** The least distance in words of each bucket. */
  private static final int[] DISTANCE_BUCKETS = {1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 27, 36};

  final Focus focus;

  /** Positions in the window: its opening piece, the pieces of the range, and its closing piece. */
  final int[] pieces;

  final int[] marks;
  final int[] distances;

  /** For each word of the range, its first and its last position in this crop. */
  final int[] first;

  final int[] last;

  /** The words of the range that a phrase can begin with, and those that it can end with. */
  final BitSet openers = new BitSet();

  final BitSet closers = new BitSet();

  Crop(Prose prose, Window window, Focus focus, BitSet quantityWords) {
    this.focus = focus;
    Span range = focus.range();
    int shift = window.firstPiece(range.begin()) - 1;
    pieces = new int[window.firstPiece(range.end()) - shift + 1];
    Arrays.setAll(pieces, position -> position + shift);
    pieces[0] = 0;
    pieces[pieces.length - 1] = window.length() - 1;
    marks = new int[pieces.length];
    distances = new int[pieces.length];
    first = new int[range.length()];
    last = new int[range.length()];
    int sentenceStart = prose.sentenceOf(focus.quantity().begin()).words().begin();
    for (int i = 0; i < range.length(); i++) {
      int word = range.begin() + i;
      first[i] = window.firstPiece(word) - shift;
      last[i] = window.firstPiece(word + 1) - shift - 1;
      int distance = distanceBucket(word, focus.quantity());
      int mark = quantityWords.get(word) ? OTHER_QUANTITY : SAME_SENTENCE;
      if (distance == 0) {
        mark = THIS_QUANTITY;
      } else if (word < sentenceStart) {
        mark = EARLIER_SENTENCE;
      }
      Arrays.fill(marks, first[i], last[i] + 1, mark);
      Arrays.fill(distances, first[i], last[i] + 1, distance);
      Span quantity = focus.quantity();
      openers.set(
          i, prose.word(word).canOpen() && (word == quantity.end() || !prose.isFused(word)));
      closers.set(
          i,
          prose.word(word).canClose()
              && (word + 1 == quantity.begin() || !prose.isFused(word + 1)));
    }
  }

  /** Whether the i-th word of the range belongs to the quantity, where no context span may lie. */
  boolean isQuantity(int i) {
    return marks[first[i]] == THIS_QUANTITY;
  }

  /** 0 within the quantity, 1 to 12 before it, and 13 to 24 after it. */
  private static int distanceBucket(int word, Span quantity) {
    boolean after = word >= quantity.end();
    int distance = after ? word - quantity.end() + 1 : quantity.begin() - word;
    int bucket = 0;
    while (bucket < DISTANCE_BUCKETS.length && distance >= DISTANCE_BUCKETS[bucket]) {
      bucket++;
    }
    return after ? DISTANCE_BUCKETS.length + bucket : bucket;
  }
}
