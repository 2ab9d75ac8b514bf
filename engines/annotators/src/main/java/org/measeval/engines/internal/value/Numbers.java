package org.measeval.engines.internal.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of a quantity, all in one unit.
 *
 * @param value the value, if there is just one
 * @param low the lower bound
 * @param high the upper bound
 * @param values the members of a list or a ratio, or the dimensions
 * @param toleranceLow how far the tolerance reaches down
 * @param toleranceHigh how far the tolerance reaches up
 */
public record Numbers(
    @Nullable BigDecimal value,
    @Nullable BigDecimal low,
    @Nullable BigDecimal high,
    List<BigDecimal> values,
    @Nullable BigDecimal toleranceLow,
    @Nullable BigDecimal toleranceHigh) {

  /** No numbers at all. */
  public static final Numbers NONE = new Numbers(null, null, null, List.of(), null, null);

  /** The tolerance, if it is the same in both directions. */
  public @Nullable BigDecimal tolerance() {
    return toleranceLow != null
            && toleranceHigh != null
            && toleranceLow.compareTo(toleranceHigh) == 0
        ? toleranceLow
        : null;
  }

  Numbers convert(UnaryOperator<BigDecimal> points, UnaryOperator<BigDecimal> differences) {
    return new Numbers(
        apply(points, value),
        apply(points, low),
        apply(points, high),
        values.stream().map(points).toList(),
        apply(differences, toleranceLow),
        apply(differences, toleranceHigh));
  }

  private static @Nullable BigDecimal apply(
      UnaryOperator<BigDecimal> map, @Nullable BigDecimal number) {
    return number == null ? null : map.apply(number);
  }
}
