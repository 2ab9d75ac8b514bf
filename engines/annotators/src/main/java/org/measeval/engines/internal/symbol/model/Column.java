package org.measeval.engines.internal.symbol.model;

/**
 * The facts about a candidate that the model is told. The trainer lists the same names in the same
 * order. They also open a candidate's vector, so that the linker needs nothing but the vectors.
 */
enum Column {
  FIRST_PIECE,
  LAST_PIECE,
  SHAPE,
  /** Whether it is a whole formula, its left side, its start or another part. */
  PLACE,
  /** How many candidates of the same form come before it in the window. */
  EARLIER,
  /** How many come after it. */
  LATER,
  /** The number of scripts that it is in. */
  DEPTH,
  FIRST_WORD,
  LAST_WORD,
  /** The first word of a symbol's formula. */
  FORMULA_FIRST,
  FORMULA_LAST,
  /** The first word of the list of formulas, as in "x, y and z", that a symbol is in. */
  LIST_FIRST,
  LIST_LAST,
  LIST_SIZE,
  SENTENCE,
  FORMULAS_BEFORE,
  /**
   * For a description, the commas and ands before it. For a symbol, what that count is for the
   * description that matches it in a list before its own list.
   */
  ITEM_BEFORE,
  /** The same, for a list of descriptions after the list of symbols. */
  ITEM_AFTER,
  /** Equal for candidates of the same form. */
  FORM,
  /** Equal for symbols with the same first letter and descriptions with the same last word. */
  CORE;

  /** Where the fact stands in a row. */
  @SuppressWarnings("EnumOrdinal") // The order is shared with the trainer.
  int index() {
    return ordinal();
  }
}
