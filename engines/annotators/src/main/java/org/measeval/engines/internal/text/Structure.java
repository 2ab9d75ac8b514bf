package org.measeval.engines.internal.text;

import java.util.List;
import java.util.stream.Stream;

/**
 * What is not plain prose in a text. Comments and labels may lie inside a formula.
 *
 * @param formulas the math
 * @param skips the text that is not mined
 * @param breaks offsets at which a paragraph ends, whatever the white space there
 */
public record Structure(List<Formula> formulas, List<Skip> skips, List<Integer> breaks) {

  /** This structure together with another of the same text. */
  public Structure plus(Structure other) {
    return new Structure(
        join(formulas, other.formulas), join(skips, other.skips), join(breaks, other.breaks));
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
