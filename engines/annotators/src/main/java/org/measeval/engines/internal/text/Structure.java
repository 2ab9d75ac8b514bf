package org.measeval.engines.internal.text;

import java.util.List;

/**
 * What is not plain prose in a text. Comments and labels may lie inside a formula.
 *
 * @param formulas the math, in order
 * @param skips the text that is not mined, in order
 * @param breaks offsets at which a paragraph ends, whatever the white space there
 */
public record Structure(List<Formula> formulas, List<Skip> skips, List<Integer> breaks) {}
