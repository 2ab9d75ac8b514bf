package org.measeval.engines.internal.symbol.reading;

import org.measeval.engines.internal.Span;

/**
 * A stretch of mathematics.
 *
 * @param span the formula with its delimiters
 * @param content the formula without them
 * @param setting how it is set
 */
public record Formula(Span span, Span content, Setting setting) {

  /** How a formula is set. */
  public enum Setting {
    INLINE,
    DISPLAY,
    /** A symbol in plain text, with no delimiters and perhaps a flattened subscript. */
    PLAIN
  }
}
