package org.measeval.evaluation.score;

/**
 * The rows of one class in the MeasEval score.
 *
 * @param matched rows that pair a prediction with a gold item
 * @param predictedOnly predictions that match nothing
 * @param goldOnly gold items that nothing matches
 * @param exact matched rows that are exactly right
 * @param overlap the sum of the matched rows' scores
 */
public record Tally(int matched, int predictedOnly, int goldOnly, int exact, double overlap) {
  static final Tally NONE = new Tally(0, 0, 0, 0, 0);

  /** The share of rows that are exactly right; 0 if there are none. */
  public double exactMatch() {
    return mean(exact);
  }

  /** What the task calls F1 (overlap): the mean score of the rows; 0 if there are none. */
  public double f1() {
    return mean(overlap);
  }

  Tally plus(Tally other) {
    return new Tally(
        matched + other.matched,
        predictedOnly + other.predictedOnly,
        goldOnly + other.goldOnly,
        exact + other.exact,
        overlap + other.overlap);
  }

  private double mean(double sum) {
    int rows = matched + predictedOnly + goldOnly;
    return rows == 0 ? 0 : sum / rows;
  }
}
