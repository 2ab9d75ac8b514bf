package org.measeval.pipelines.result;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The exact numbers of a quantity: one value, a range or a list. If they are in doubt, none is set.
 *
 * @param value the value, if there is just one
 * @param low the lower bound of a range
 * @param high the upper bound of a range
 * @param lowExclusive whether the lower bound is strict
 * @param highExclusive whether the upper bound is strict
 * @param values the members of a list, or the dimensions
 * @param dimensions whether the values are dimensions, as in 2 × 3 mm
 * @param tolerance the absolute, symmetric tolerance
 * @param toleranceLow how far an asymmetric tolerance reaches below the value
 * @param toleranceHigh how far an asymmetric tolerance reaches above the value
 */
public record Numbers(
    @Nullable BigDecimal value,
    @Nullable BigDecimal low,
    @Nullable BigDecimal high,
    boolean lowExclusive,
    boolean highExclusive,
    List<BigDecimal> values,
    boolean dimensions,
    @Nullable BigDecimal tolerance,
    @Nullable BigDecimal toleranceLow,
    @Nullable BigDecimal toleranceHigh) {

  /** Copies the list. */
  public Numbers {
    values = List.copyOf(values);
  }
}
