package org.measeval.engines.internal.unit;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.measure.Dimension;
import javax.measure.Unit;
import systems.uom.ucum.format.UCUMFormat;

/**
 * The size of single UCUM symbols in SI, from systems-ucum. That library takes a while to start, so
 * it is first touched when a unit needs converting. Safe for any number of threads.
 */
final class UcumAtoms {
  /** Logarithmic and arbitrary units, which no factor converts. */
  private static final Set<String> NOT_LINEAR =
      Set.of("B", "dB", "Np", "[pH]", "[IU]", "[iU]", "[hnsf'U]", "dB[SPL]");

  /**
   * The library has the rad, the rem and the horsepower wrong, lacks the degree Rankine, and holds
   * measured or rounded values for constants that have since been fixed or measured better.
   */
  private static final Map<String, Correction> CORRECTIONS =
      Map.of(
          "RAD", new Correction("0.01", "Gy"),
          "REM", new Correction("0.01", "Sv"),
          "[HP]", new Correction("745.69987158227022", "W"),
          "[degR]", new Correction("0.55555555555555555556", "K"),
          "eV", new Correction("1.602176634e-19", "J"),
          "u", new Correction("1.66053906660e-24", "g"),
          "AU", new Correction("149597870700", "m"),
          "pc", new Correction("3.085677581491367e16", "m"),
          "m[Hg]", new Correction("133322.387415", "Pa"));

  private static final Map<String, String> BASE_UNITS =
      Map.of(
          "[L]", "m", "[M]", "kg", "[T]", "s", "[I]", "A", "[Θ]", "K", "[N]", "mol", "[J]", "cd");
  private static final Set<String> OWN_BASES = Set.of("rad", "sr", "bit");
  private static final Map<String, Optional<Size>> SIZES = new ConcurrentHashMap<>();

  private UcumAtoms() {}

  /** How many coherent SI units one unit is, and of which. */
  record Size(BigDecimal factor, Dimensions dimensions) {
    Size times(BigDecimal multiple) {
      return new Size(factor.multiply(multiple), dimensions);
    }
  }

  private record Correction(String factor, String symbol) {}

  /**
   * The size of a symbol, or nothing if it is not linear.
   *
   * @throws IllegalArgumentException if UCUM has no such symbol
   */
  static Optional<Size> size(String symbol) {
    return SIZES.computeIfAbsent(symbol, UcumAtoms::resolve);
  }

  private static Optional<Size> resolve(String symbol) {
    if (NOT_LINEAR.contains(symbol)) {
      return Optional.empty();
    }
    Correction correction = CORRECTIONS.get(symbol);
    if (correction != null) {
      return Optional.of(fromLibrary(correction.symbol).times(new BigDecimal(correction.factor)));
    }
    String atom = symbol.substring(1);
    if (!Ucum.METRIC.contains(symbol) && Ucum.METRIC.contains(atom)) {
      int power = Prefix.ofSymbol(symbol.substring(0, 1)).power();
      return resolve(atom).map(size -> size.times(BigDecimal.ONE.scaleByPowerOfTen(power)));
    }
    return Optional.of(fromLibrary(symbol));
  }

  private static synchronized Size fromLibrary(String symbol) {
    Unit<?> unit;
    try {
      unit = UCUMFormat.getInstance(UCUMFormat.Variant.CASE_SENSITIVE).parse(symbol);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException("'%s' is no UCUM unit".formatted(symbol), e);
    }
    String systemUnit = unit.getSystemUnit().toString();
    return new Size(
        factor(unit),
        OWN_BASES.contains(systemUnit) ? Dimensions.of(systemUnit) : dimensions(unit));
  }

  private static <Q extends javax.measure.Quantity<Q>> BigDecimal factor(Unit<Q> unit) {
    Number factor = unit.getConverterTo(unit.getSystemUnit()).convert(BigDecimal.ONE);
    return BigDecimal.valueOf(factor.doubleValue());
  }

  private static Dimensions dimensions(Unit<?> unit) {
    Dimension dimension = unit.getDimension();
    Map<? extends Dimension, Integer> bases = dimension.getBaseDimensions();
    Dimensions dimensions = Dimensions.NONE;
    for (var base : (bases == null ? Map.of(dimension, 1) : bases).entrySet()) {
      String baseUnit = BASE_UNITS.get(base.getKey().toString());
      if (baseUnit != null) {
        dimensions = dimensions.times(Dimensions.of(baseUnit), base.getValue());
      }
    }
    return dimensions;
  }
}
