package org.measeval.engines.internal.text;

import org.measeval.engines.internal.Span;

/**
 * A stretch of math.
 *
 * @param span the formula with its delimiters
 * @param content the formula without them
 * @param display whether it is set on a line of its own
 */
public record Formula(Span span, Span content, boolean display) {}
