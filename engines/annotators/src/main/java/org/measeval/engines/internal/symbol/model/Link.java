package org.measeval.engines.internal.symbol.model;

import org.measeval.engines.internal.Span;

/**
 * A relation between two spans of a text.
 *
 * @param from where it starts
 * @param to where it ends
 * @param relation its kind
 * @param confidence the probability that it holds, between these spans or ones that overlap them
 */
public record Link(Span from, Span to, Relation relation, double confidence) {}
