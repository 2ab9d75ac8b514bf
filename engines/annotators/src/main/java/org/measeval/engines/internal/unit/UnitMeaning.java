package org.measeval.engines.internal.unit;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a spelling stands for.
 *
 * @param ucum the unit, or null if it is unknown or ambiguous
 * @param linear false if the unit has a code but no size in SI, like a stellar magnitude
 * @param basis mass, volume or mole, if the spelling says what a fraction is taken by
 * @param note why there is no unit
 */
public record UnitMeaning(
    @Nullable Ucum ucum, boolean linear, @Nullable String basis, @Nullable String note) {

  /** The meaning of a spelling that no lexicon has. */
  public static final UnitMeaning UNKNOWN = doubtful("The unit is not known.");

  static UnitMeaning of(Ucum ucum) {
    return new UnitMeaning(ucum, true, null, null);
  }

  static UnitMeaning doubtful(String note) {
    return new UnitMeaning(null, false, null, note);
  }

  /** Reads a UCUM code with an optional factor before it, or a question mark and a note. */
  static UnitMeaning parse(String definition) {
    if (definition.startsWith("?")) {
      return doubtful(definition.substring(1).strip());
    }
    String[] parts = definition.split(" +", -1);
    if (parts.length == 1 && !definition.isEmpty()) {
      return of(Ucum.parse(definition));
    }
    if (parts.length != 2
        || !parts[0].matches("(?=[\\d.]*[1-9])\\d{1,9}(\\.\\d{1,15})?([eE][-+]?\\d\\d?)?")) {
      throw new IllegalArgumentException(
          "'%s' is neither a UCUM code nor a positive factor and a code".formatted(definition));
    }
    return of(Ucum.of(new BigDecimal(parts[0])).times(Ucum.parse(parts[1])));
  }

  /** The UCUM code, or the empty string if there is none. */
  public String code() {
    return ucum == null ? "" : ucum.code();
  }

  /** The conversion to SI, if there is one. */
  public @Nullable SiScale scale() {
    return ucum == null || !linear ? null : SiScale.of(ucum);
  }

  /** The unit whose power this is, as mm is for mm³; or this unit, if it is no such power. */
  public UnitMeaning root(int power) {
    return ucum != null && ucum.terms().size() == 1 && ucum.terms().get(0).exponent() == power
        ? with(Ucum.of(ucum.terms().get(0).symbol()))
        : this;
  }

  UnitMeaning withPrefix(Prefix prefix) {
    return ucum == null ? this : with(ucum.withPrefix(prefix));
  }

  UnitMeaning pow(int power) {
    return ucum == null || power == 1 ? this : with(ucum.asDifference().pow(power));
  }

  UnitMeaning times(UnitMeaning other) {
    if (ucum == null || other.ucum == null) {
      return ucum == null ? this : other;
    }
    Ucum product = ucum.asDifference().times(other.ucum.asDifference());
    return new UnitMeaning(product, linear && other.linear, basis, null);
  }

  private UnitMeaning with(Ucum changed) {
    return new UnitMeaning(changed, linear, basis, note);
  }
}
