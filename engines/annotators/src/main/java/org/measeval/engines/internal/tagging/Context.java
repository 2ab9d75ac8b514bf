package org.measeval.engines.internal.tagging;

import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.ScoredSpan;

/**
 * One span of a quantity's context.
 *
 * @param role what it is to the quantity
 * @param found its offsets and confidence
 * @param qualifies for a qualifier: quantity, entity or property
 */
public record Context(Role role, ScoredSpan found, @Nullable String qualifies) {}
