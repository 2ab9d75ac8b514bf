package org.measeval.pipelines.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A quantity with its numbers, unit and context.
 *
 * @param id unique within the document: m1, m2 and so on, in the order of the text
 * @param span the quantity, with its unit and cue words
 * @param role measurement, count, pValue, sampleSize or confidenceLevel
 * @param modifiers MeasEval modifiers, such as IsApproximate
 * @param numbers the numbers, in the written unit
 * @param unit the unit as written
 * @param ucum the UCUM code of the unit
 * @param basis what a fraction is taken by: mass, volume or mole
 * @param si the numbers in the coherent SI unit
 * @param entity what is measured or counted
 * @param property the property of the entity that is measured
 * @param qualifiers the circumstances under which the measurement holds
 * @param symbol the symbol whose value this is
 * @param sentence the sentence, cut to 500 characters around the quantity
 * @param location where the quantity stands in the source
 * @param note why a doubtful number or unit is left out
 */
public record Measurement(
    String id,
    TextSpan span,
    @Nullable String role,
    List<String> modifiers,
    Numbers numbers,
    @Nullable String unit,
    @Nullable String ucum,
    @Nullable String basis,
    @Nullable Si si,
    @Nullable TextSpan entity,
    @Nullable TextSpan property,
    List<Qualification> qualifiers,
    @Nullable SymbolReference symbol,
    String sentence,
    @Nullable Location location,
    @Nullable String note) {

  /** Copies the lists. */
  public Measurement {
    modifiers = List.copyOf(modifiers);
    qualifiers = List.copyOf(qualifiers);
  }

  /**
   * A quantity in its coherent SI unit.
   *
   * @param unit the UCUM code of that unit
   * @param numbers the converted numbers
   */
  public record Si(String unit, Numbers numbers) {}

  /**
   * A qualifier, such as "at 450 °C".
   *
   * @param span its words
   * @param qualifies quantity, entity or property
   * @param measurements the ids of the other measurements that stand inside it
   */
  public record Qualification(
      TextSpan span, @Nullable String qualifies, List<String> measurements) {

    /** Copies the list. */
    public Qualification {
      measurements = List.copyOf(measurements);
    }
  }

  /**
   * The symbol that a quantity is assigned to.
   *
   * @param id the id of its {@link SymbolDefinition}, if the document defines it
   * @param text the symbol as written beside the quantity
   * @param description what it means
   */
  public record SymbolReference(@Nullable String id, String text, @Nullable String description) {}
}
