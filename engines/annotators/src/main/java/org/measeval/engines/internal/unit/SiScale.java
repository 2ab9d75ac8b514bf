package org.measeval.engines.internal.unit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The conversion between one unit and its coherent SI unit. */
public final class SiScale {
  /** One digit short of a double, which hides the rounding of factors such as π/180. */
  private static final int DIGITS = 15;

  private static final MathContext WORKING = new MathContext(80);
  private static final Map<String, BigDecimal> ZEROS =
      Map.of("Cel", new BigDecimal("273.15"), "[degF]", new BigDecimal("459.67"));

  /** These share their dimensions with other kinds of quantity, so they keep their names. */
  private static final Pattern NAMED =
      Pattern.compile(
          "(?:10\\*-?\\d+\\.|[fpnumckMGTP])?(Hz|Bq|Ci|REM|Gy|Sv|lm|lx|kat|N[./]m|W/m2/Hz)");

  private final BigDecimal factor;
  private final BigDecimal zero;
  private final Dimensions dimensions;
  private final String code;

  private SiScale(BigDecimal factor, BigDecimal zero, Dimensions dimensions, String code) {
    this.factor = factor;
    this.zero = zero;
    this.dimensions = dimensions;
    this.code = code;
  }

  /** The scale of a unit, or null if it is logarithmic or arbitrary. */
  static @Nullable SiScale of(Ucum unit) {
    BigDecimal factor = BigDecimal.ONE;
    Dimensions dimensions = Dimensions.NONE;
    for (Ucum.Term term : unit.asDifference().terms()) {
      if (term.isNumber()) {
        BigDecimal number = new BigDecimal(term.symbol().replace("*", ""));
        factor = factor.multiply(number.pow(term.exponent(), WORKING), WORKING);
      } else if (!term.isAnnotation()) {
        UcumAtoms.Size size = UcumAtoms.size(term.symbol()).orElse(null);
        if (size == null) {
          return null;
        }
        factor = factor.multiply(size.factor().pow(term.exponent(), WORKING), WORKING);
        dimensions = dimensions.times(size.dimensions(), term.exponent());
      }
    }
    String written = unit.code();
    Matcher named = NAMED.matcher(written);
    String code =
        named.matches()
            ? named.group(1).replace("Ci", "Bq").replace("REM", "Sv")
            : dimensions.code();
    return new SiScale(factor, ZEROS.getOrDefault(written, BigDecimal.ZERO), dimensions, code);
  }

  /** The UCUM code of the coherent SI unit. */
  public String code() {
    return code;
  }

  /** Whether the scale starts elsewhere than at zero, so that differences convert otherwise. */
  public boolean hasOffset() {
    return zero.signum() != 0;
  }

  /** Whether values convert between this scale and another. */
  public boolean convertsTo(SiScale other) {
    return dimensions.equals(other.dimensions);
  }

  /** A point of this scale in SI: 20 °C is 293.15 K. */
  public BigDecimal toSi(BigDecimal value) {
    return differenceToSi(hasOffset() ? value.add(zero) : value);
  }

  /** A difference on this scale in SI: 20 °C is 20 K. */
  public BigDecimal differenceToSi(BigDecimal value) {
    return rounded(value.multiply(factor), value);
  }

  /** A point of this scale on another. */
  public BigDecimal to(SiScale other, BigDecimal value) {
    BigDecimal scaled = value.add(zero).multiply(factor).divide(other.factor, WORKING);
    return rounded(scaled.subtract(other.zero), value);
  }

  /** A difference on this scale on another. */
  public BigDecimal differenceTo(SiScale other, BigDecimal value) {
    return rounded(value.multiply(factor).divide(other.factor, WORKING), value);
  }

  private static BigDecimal rounded(BigDecimal result, BigDecimal written) {
    BigDecimal rounded =
        result.round(new MathContext(Math.max(DIGITS, written.precision()))).stripTrailingZeros();
    boolean shortWhole = rounded.scale() < 0 && rounded.precision() - rounded.scale() <= DIGITS;
    return shortWhole ? rounded.setScale(0) : rounded;
  }
}
