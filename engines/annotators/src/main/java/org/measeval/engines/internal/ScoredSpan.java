package org.measeval.engines.internal;

/**
 * A predicted span.
 *
 * @param span where it is
 * @param confidence the estimated probability, from 0 to 1, that it is right
 */
public record ScoredSpan(Span span, float confidence) {}
