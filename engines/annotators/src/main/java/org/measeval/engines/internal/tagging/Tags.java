package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.List;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;

/**
 * For each word of a sentence, how likely it is to lie outside, to begin or to go on a quantity.
 */
final class Tags {
  static final int OUTSIDE = 0;
  static final int BEGIN = 1;
  static final int INSIDE = 2;
  static final int COUNT = 3;

  final Prose.Sentence sentence;
  final double[][] probabilities;

  Tags(Prose.Sentence sentence) {
    this.sentence = sentence;
    probabilities = new double[sentence.words().length()][COUNT];
  }

  /** The tags of known quantities, given as word numbers. */
  static Tags of(Prose.Sentence sentence, List<Span> quantities) {
    Tags tags = new Tags(sentence);
    int[] labels = new int[tags.probabilities.length];
    for (Span quantity : quantities) {
      int begin = Math.max(quantity.begin() - sentence.words().begin(), 0);
      int end = Math.min(quantity.end() - sentence.words().begin(), labels.length);
      for (int i = begin; i < end; i++) {
        labels[i] = i == begin ? BEGIN : INSIDE;
      }
    }
    for (int i = 0; i < labels.length; i++) {
      tags.probabilities[i][labels[i]] = 1;
    }
    return tags;
  }

  /** The quantities on the likeliest path on which INSIDE never follows OUTSIDE, as offsets. */
  List<ScoredSpan> quantities(Prose prose) {
    int[] path = bestPath();
    List<ScoredSpan> quantities = new ArrayList<>();
    for (int begin = 0; begin < path.length; begin++) {
      if (path[begin] == BEGIN) {
        double surest = 1 - probabilities[begin][OUTSIDE];
        int end = begin + 1;
        for (; end < path.length && path[end] == INSIDE; end++) {
          surest = Math.max(surest, 1 - probabilities[end][OUTSIDE]);
        }
        int shift = sentence.words().begin();
        Span offsets = prose.offsetsOf(new Span(shift + begin, shift + end));
        quantities.add(new ScoredSpan(offsets, (float) surest));
      }
    }
    return quantities;
  }

  private int[] bestPath() {
    int[][] previous = new int[probabilities.length][COUNT];
    double[] best = {0, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
    for (int i = 0; i < probabilities.length; i++) {
      double[] next = new double[COUNT];
      for (int tag = 0; tag < COUNT; tag++) {
        previous[i][tag] = Softmax.largest(best, tag == INSIDE ? BEGIN : OUTSIDE);
        next[tag] = best[previous[i][tag]] + Math.log(Math.max(probabilities[i][tag], 1e-12));
      }
      best = next;
    }
    int[] path = new int[probabilities.length];
    int tag = Softmax.largest(best, OUTSIDE);
    for (int i = path.length - 1; i >= 0; i--) {
      path[i] = tag;
      tag = previous[i][tag];
    }
    return path;
  }
}
