package org.measeval.pipelines.result;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.uima.jcas.cas.StringArray;
import org.jspecify.annotations.Nullable;
import org.measeval.type.Quantity;

/** Reads the decimal strings of a Quantity back into numbers. */
final class QuantityNumbers {
  private QuantityNumbers() {}

  static Numbers written(Quantity quantity) {
    return new Numbers(
        decimal(quantity.getValue()),
        decimal(quantity.getLow()),
        decimal(quantity.getHigh()),
        quantity.getLowExclusive(),
        quantity.getHighExclusive(),
        decimals(quantity.getValues()),
        quantity.getDimensions(),
        decimal(quantity.getTolerance()),
        decimal(quantity.getToleranceLow()),
        decimal(quantity.getToleranceHigh()));
  }

  static Measurement.@Nullable Si si(Quantity quantity) {
    if (quantity.getSiUnit() == null) {
      return null;
    }
    return new Measurement.Si(
        quantity.getSiUnit(),
        new Numbers(
            decimal(quantity.getSiValue()),
            decimal(quantity.getSiLow()),
            decimal(quantity.getSiHigh()),
            quantity.getLowExclusive(),
            quantity.getHighExclusive(),
            decimals(quantity.getSiValues()),
            quantity.getDimensions(),
            decimal(quantity.getSiTolerance()),
            decimal(quantity.getSiToleranceLow()),
            decimal(quantity.getSiToleranceHigh())));
  }

  static List<String> strings(@Nullable StringArray array) {
    return array == null
        ? List.of()
        : Arrays.stream(array.toArray()).filter(Objects::nonNull).toList();
  }

  private static List<BigDecimal> decimals(@Nullable StringArray array) {
    return strings(array).stream().map(BigDecimal::new).toList();
  }

  private static @Nullable BigDecimal decimal(@Nullable String digits) {
    return digits == null || digits.isEmpty() ? null : new BigDecimal(digits);
  }
}
