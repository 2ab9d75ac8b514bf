package org.measeval.engines.internal.tagging;

/** Turns a graph's scores into probabilities. */
final class Softmax {
  /** Scores this far below the best count as 0, which saves most of the exponentials. */
  private static final double NEGLIGIBLE = -20;

  private Softmax() {}

  /** The probabilities for {@code count} scores from {@code offset} on. */
  static double[] of(float[] scores, int offset, int count) {
    double[] values = new double[count];
    for (int i = 0; i < count; i++) {
      values[i] = scores[offset + i];
    }
    return inPlace(values);
  }

  static double[] inPlace(double[] values) {
    double best = values[largest(values, 0)];
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      // StrictMath gives the same bits on every JVM.
      values[i] = values[i] - best < NEGLIGIBLE ? 0 : StrictMath.exp(values[i] - best);
      sum += values[i];
    }
    for (int i = 0; i < values.length; i++) {
      values[i] /= sum;
    }
    return values;
  }

  /** The index of the largest value from {@code from} on; the first, if several are equal. */
  static int largest(double[] values, int from) {
    int largest = from;
    for (int i = from + 1; i < values.length; i++) {
      if (values[i] > values[largest]) {
        largest = i;
      }
    }
    return largest;
  }
}
