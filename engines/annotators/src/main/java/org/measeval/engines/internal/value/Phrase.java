package org.measeval.engines.internal.value;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.unit.WrittenUnit;

/**
 * A quantity as it is written in a plain text.
 *
 * @param span the whole of it, with its cue words
 * @param core its numbers and units alone
 * @param shape how its members relate
 * @param members its amounts, at least one
 * @param cues what the words around it say
 */
record Phrase(Span span, Span core, Shape shape, List<Amount> members, Set<Cue> cues) {

  /** The ways in which amounts combine. */
  enum Shape {
    SINGLE,
    RANGE,
    LIST,
    DIMENSIONS,
    RATIO
  }

  Amount first() {
    return members.get(0);
  }

  Amount last() {
    return members.get(members.size() - 1);
  }

  /** The last unit, which is that of the whole. */
  @Nullable WrittenUnit unit() {
    for (int i = members.size() - 1; i >= 0; i--) {
      if (members.get(i).unit() != null) {
        return members.get(i).unit();
      }
    }
    return null;
  }

  boolean hasTolerance() {
    return members.stream().anyMatch(member -> member.tolerance() != null);
  }

  /** Whether it is whole numbers and no more, as counts, years and labels are. */
  boolean isBareWhole() {
    return unit() == null && !hasTolerance() && members.stream().allMatch(Amount::isWhole);
  }
}
