package org.measeval.engines.internal.tagging;

import java.util.function.ToDoubleFunction;

/**
 * Platt scaling, since a model is surer of unseen text than it has reason to be.
 *
 * @param slope multiplies the log odds
 * @param bias is then added to them
 */
public record Calibration(double slope, double bias) {

  /** Reads the settings {@code <name>Slope} and {@code <name>Bias}. */
  public static Calibration of(String name, ToDoubleFunction<String> settings) {
    return new Calibration(
        settings.applyAsDouble(name + "Slope"), settings.applyAsDouble(name + "Bias"));
  }

  /** The log odds of a probability, kept finite. */
  public static double logOdds(double probability) {
    double bounded = Math.min(Math.max(probability, 0.0001), 0.9999);
    return StrictMath.log(bounded / (1 - bounded));
  }

  /** The confidence for a model's probability. */
  public double apply(double probability) {
    return 1 / (1 + StrictMath.exp(-slope * logOdds(probability) - bias));
  }
}
