package org.measeval.engines.internal.modifier;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.measeval.engines.internal.value.Reading;

/**
 * MeasEval's eleven modifiers. The four compound ones are too rare to learn, so the classifier
 * knows the general ones that they are made of.
 */
final class Modifiers {
  static final String COUNT = "IsCount";
  private static final String RANGE = "IsRange";
  private static final String MEAN = "IsMean";
  private static final String TOLERANCE = "HasTolerance";
  private static final String MEAN_WITH_DEVIATION = "IsMeanHasSD";

  static final List<String> GENERAL =
      List.of("IsApproximate", COUNT, RANGE, "IsList", MEAN, "IsMedian", TOLERANCE);

  private record Compound(String name, List<String> parts) {}

  /** In the order in which they are tried. */
  private static final List<Compound> COMPOUNDS =
      List.of(
          new Compound(MEAN_WITH_DEVIATION, List.of(MEAN, TOLERANCE)),
          new Compound("IsMeanHasTolerance", List.of(MEAN, TOLERANCE)),
          new Compound("IsRangeHasTolerance", List.of(RANGE, TOLERANCE)),
          new Compound("IsMeanIsRange", List.of(MEAN, RANGE)));

  private Modifiers() {}

  /** Whether the grammar is sure of a modifier, though annotators at times forget it. */
  static boolean isSpeltOut(String modifier, Reading reading) {
    return (modifier.equals(RANGE) && reading.traits().contains(Reading.Trait.RANGE))
        || (modifier.equals(TOLERANCE) && reading.traits().contains(Reading.Trait.TOLERANCE));
  }

  /** Modifiers with each compound one replaced by its parts. */
  static Set<String> generalise(Set<String> modifiers) {
    Set<String> general = new HashSet<>(modifiers);
    for (Compound compound : COMPOUNDS) {
      if (general.remove(compound.name)) {
        general.addAll(compound.parts);
      }
    }
    return general;
  }

  /**
   * General modifiers with those that form a compound one replaced by it.
   *
   * @param deviation whether the sentence speaks of a standard deviation
   */
  static List<String> refine(List<String> general, boolean deviation) {
    List<String> refined = new ArrayList<>(general);
    for (Compound compound : COMPOUNDS) {
      if (refined.containsAll(compound.parts)
          && (deviation || !compound.name.equals(MEAN_WITH_DEVIATION))) {
        refined.removeAll(compound.parts);
        refined.add(compound.name);
      }
    }
    return List.copyOf(refined);
  }
}
