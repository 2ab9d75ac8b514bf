package org.measeval.engines.internal.value;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/**
 * What the grammar makes of one quantity. Whatever is in doubt is absent.
 *
 * @param numbers the numbers, in the written unit
 * @param traits what else the wording shows
 * @param unit the unit, if one is written
 * @param role what the number is for
 * @param note why something is absent
 */
public record Reading(
    Numbers numbers, Set<Trait> traits, @Nullable Unit unit, Role role, @Nullable String note) {

  /** What the wording of a quantity shows besides its numbers. */
  public enum Trait {
    APPROXIMATE,
    RANGE,
    BOUND,
    LOW_EXCLUSIVE,
    HIGH_EXCLUSIVE,
    LIST,
    DIMENSIONS,
    RATIO,
    TOLERANCE,
    WHOLE,
    IN_WORDS
  }

  /**
   * The unit of a quantity.
   *
   * @param span where the document has it
   * @param ucum its UCUM code
   * @param basis mass, volume or mole, for a fraction
   * @param siUnit the UCUM code of the coherent SI unit
   * @param si the numbers in that unit
   */
  public record Unit(
      Span span,
      @Nullable String ucum,
      @Nullable String basis,
      @Nullable String siUnit,
      Numbers si) {}
}
