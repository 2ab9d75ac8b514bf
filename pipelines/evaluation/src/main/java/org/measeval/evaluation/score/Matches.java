package org.measeval.evaluation.score;

/**
 * The counts behind a precision and a recall. Each ratio is from 0 to 1, and 0 where it is
 * undefined.
 *
 * @param correct the predictions that are right; a partly right one may count a half
 * @param predicted all predictions
 * @param gold all gold items
 */
public record Matches(double correct, int predicted, int gold) {
  static final Matches NONE = new Matches(0, 0, 0);

  /** The share of predictions that are right. */
  public double precision() {
    return predicted == 0 ? 0 : correct / predicted;
  }

  /** The share of gold items that are found. */
  public double recall() {
    return gold == 0 ? 0 : correct / gold;
  }

  /** The harmonic mean of precision and recall. */
  public double f1() {
    return predicted + gold == 0 ? 0 : 2 * correct / (predicted + gold);
  }

  Matches plus(Matches other) {
    return new Matches(correct + other.correct, predicted + other.predicted, gold + other.gold);
  }
}
