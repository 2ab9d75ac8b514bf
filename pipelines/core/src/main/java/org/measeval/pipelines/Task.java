package org.measeval.pipelines;

/** What a pipeline extracts. */
public enum Task {
  /** Measurements and symbols, and the links between them. */
  ALL,
  /** Quantities with their units, entities, properties and qualifiers. */
  MEASUREMENTS,
  /** Mathematical symbols with their descriptions. */
  SYMBOLS;

  /** Whether the task extracts measurements. */
  public boolean hasMeasurements() {
    return this != SYMBOLS;
  }

  /** Whether the task extracts symbols. */
  public boolean hasSymbols() {
    return this != MEASUREMENTS;
  }
}
