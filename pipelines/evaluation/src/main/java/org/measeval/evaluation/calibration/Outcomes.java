package org.measeval.evaluation.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.measeval.engines.internal.tagging.Calibration;

/** The predictions of one class with their confidences, and whether each was right. */
final class Outcomes {
  private static final int BANDS = 5;
  private static final int NEWTON_STEPS = 50;

  /** Pulls a fit towards "no change", which keeps it finite when there are few mistakes. */
  private static final double PRIOR = 0.5;

  private record Outcome(double confidence, boolean right) {}

  private final List<Outcome> outcomes = new ArrayList<>();
  private int goldItems;

  void add(double confidence, boolean right) {
    outcomes.add(new Outcome(confidence, right));
  }

  void addGoldItems(int count) {
    goldItems += count;
  }

  /** For each band of confidence, how often it is right, and what a threshold there would give. */
  String table() {
    StringBuilder table =
        new StringBuilder("  band     spans  mean  right | threshold  precision  recall\n");
    for (int band = 0; band < BANDS; band++) {
      int floor = band;
      List<Outcome> kept = outcomes.stream().filter(it -> band(it) >= floor).toList();
      List<Outcome> within = kept.stream().filter(it -> band(it) == floor).toList();
      table.append(
          String.format(
              Locale.ROOT,
              "  %.1f-%.1f  %5d  %4s  %5s | %9.1f  %9s  %6s\n",
              (double) band / BANDS,
              (band + 1.0) / BANDS,
              within.size(),
              ratio(within.stream().mapToDouble(Outcome::confidence).sum(), within.size()),
              ratio(right(within), within.size()),
              (double) band / BANDS,
              ratio(right(kept), kept.size()),
              ratio(right(kept), goldItems)));
    }
    return table.toString();
  }

  /** The scaling of the confidences that makes the outcomes likeliest: a logistic regression. */
  Calibration fit() {
    Calibration fit = new Calibration(1, 0);
    for (int step = 0; step < NEWTON_STEPS; step++) {
      double slopeGradient = PRIOR * (fit.slope() - 1);
      double biasGradient = PRIOR * fit.bias();
      double slopeCurve = PRIOR;
      double crossCurve = 0;
      double biasCurve = PRIOR;
      for (Outcome outcome : outcomes) {
        double x = Calibration.logOdds(outcome.confidence);
        double p = fit.apply(outcome.confidence);
        double error = p - (outcome.right ? 1 : 0);
        // The floor damps the steps, which would overshoot from an overconfident start.
        double weight = Math.max(p * (1 - p), 0.1);
        slopeGradient += error * x;
        biasGradient += error;
        slopeCurve += weight * x * x;
        crossCurve += weight * x;
        biasCurve += weight;
      }
      double determinant = slopeCurve * biasCurve - crossCurve * crossCurve;
      fit =
          new Calibration(
              fit.slope() - (biasCurve * slopeGradient - crossCurve * biasGradient) / determinant,
              fit.bias() - (slopeCurve * biasGradient - crossCurve * slopeGradient) / determinant);
    }
    return fit;
  }

  private static int band(Outcome outcome) {
    return Math.min(BANDS - 1, (int) (outcome.confidence * BANDS));
  }

  private static int right(List<Outcome> some) {
    return (int) some.stream().filter(Outcome::right).count();
  }

  private static String ratio(double part, int whole) {
    return whole == 0 ? "-" : String.format(Locale.ROOT, "%.2f", part / whole);
  }
}
