package org.measeval.engines.internal.symbol.reading;

/** The grammatical form of a span that could be a symbol or a description. */
public enum Shape {
  /** Words of prose: the only shape of a description. */
  PHRASE,
  /** A letter with all its scripts: {@code x_i^2}. */
  TERM,
  /** A term less some of its scripts: the {@code x} of {@code x_i}. */
  STEM,
  /** A term with arguments: {@code f(x)}. */
  CALL,
  /** Something in brackets: {@code (x, y)}. */
  TUPLE,
  /**
   * A formula that states nothing, the left side of one that does, or a difference such as {@code
   * \Delta t}.
   */
  EXPRESSION;

  /** The number that the model knows this shape by. */
  @SuppressWarnings("EnumOrdinal") // The order is shared with the trainer.
  public int id() {
    return ordinal();
  }
}
