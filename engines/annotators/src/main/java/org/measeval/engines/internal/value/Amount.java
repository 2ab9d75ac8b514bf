package org.measeval.engines.internal.value;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.WrittenUnit;

/**
 * One signed number with what is written onto it: a tolerance, a multiplier and a unit.
 *
 * @param begin its first offset
 * @param end the offset after it
 * @param value its value, or null if that is in doubt
 * @param form how the number is written
 * @param power the power of ten of its multiplier, which the numbers before it may share
 * @param tolerance its tolerance, in its own unit
 * @param unit its unit
 * @param note why something is left out
 */
record Amount(
    int begin,
    int end,
    @Nullable BigDecimal value,
    Form form,
    int power,
    @Nullable Tolerance tolerance,
    @Nullable WrittenUnit unit,
    @Nullable String note) {

  /** The ways to write a number. */
  enum Form {
    DIGITS,
    WORDS,
    FRACTION,
    POWER
  }

  /** How far a value may lie below and above what is written. */
  record Tolerance(BigDecimal below, BigDecimal above) {
    static Tolerance of(BigDecimal both) {
      return new Tolerance(both, both);
    }
  }

  static Amount of(int begin, int end, @Nullable BigDecimal value, Form form) {
    return new Amount(begin, end, value, form, 0, null, null, null);
  }

  boolean isWhole() {
    return value != null && value.signum() >= 0 && value.scale() <= 0;
  }

  Amount withValue(@Nullable BigDecimal changed, Form changedForm) {
    return new Amount(begin, end, changed, changedForm, power, tolerance, unit, note);
  }

  Amount endingAt(int offset) {
    return new Amount(begin, offset, value, form, power, tolerance, unit, note);
  }

  Amount withTolerance(@Nullable Tolerance changed) {
    return new Amount(begin, end, value, form, power, changed, unit, note);
  }

  Amount withUnit(@Nullable WrittenUnit changed) {
    int last = changed == null ? end : Math.max(end, changed.span().end());
    return new Amount(begin, last, value, form, power, tolerance, changed, note);
  }

  Amount withNote(String why) {
    return new Amount(begin, end, value, form, power, tolerance, unit, why);
  }

  /** This amount without its value, and with the reason. */
  Amount inDoubt(String why) {
    return new Amount(begin, end, null, form, power, null, unit, why);
  }

  /** This amount and its tolerance, multiplied by a power of ten. */
  Amount scaled(int exponent) {
    if (value == null) {
      return this;
    }
    if (Math.abs((long) exponent + value.precision() - value.scale()) > NumberReader.MAX_EXPONENT) {
      return inDoubt(NumberReader.OUT_OF_RANGE);
    }
    Tolerance scaled =
        tolerance == null
            ? null
            : new Tolerance(scale(tolerance.below, exponent), scale(tolerance.above, exponent));
    return new Amount(begin, end, scale(value, exponent), form, exponent, scaled, unit, note);
  }

  /** Whole numbers are spelt out up to a trillion; beyond it they keep their written digits. */
  private static BigDecimal scale(BigDecimal number, int exponent) {
    BigDecimal scaled = number.scaleByPowerOfTen(exponent);
    boolean spell = scaled.scale() < 0 && scaled.precision() - scaled.scale() <= 12;
    return spell ? scaled.setScale(0) : scaled;
  }
}
