package org.measeval.engines.internal.stage;

import java.util.Map;
import java.util.Set;

/**
 * The stages whose results point into those of another, by reference or by id, and go stale when it
 * runs again. Results that merely lie in a sentence or a formula outlive a new run of the text
 * stages, so the measurement and the symbol pipeline can follow each other on one CAS.
 */
final class Dependents {
  private static final Map<String, Set<String>> BY_STAGE =
      Map.of(
          "QuantityTagger",
          Set.of(
              "UnitModifierAnnotator",
              "ContextTagger",
              "MeasurementRelationLinker",
              "MeasurementSymbolLinker"),
          "ContextTagger",
          Set.of("MeasurementRelationLinker"),
          "SymbolRelationLinker",
          Set.of("SymbolResolver", "MeasurementSymbolLinker"),
          "SymbolResolver",
          Set.of("MeasurementSymbolLinker"));

  private Dependents() {}

  /** The simple names of the stages that build on a stage, directly or not. */
  static Set<String> of(String stage) {
    return BY_STAGE.getOrDefault(stage, Set.of());
  }
}
