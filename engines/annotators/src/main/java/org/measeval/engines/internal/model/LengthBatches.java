package org.measeval.engines.internal.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Groups sequences of like length, so that little is spent on padding. Dynamic int8 scales depend
 * on all that is in a batch: to keep results repeatable, never mix documents in one call.
 */
public final class LengthBatches {
  /** Enough rows for efficient matrix products, while the activations stay in the CPU's cache. */
  private static final int MAX_PIECES = 384;

  private LengthBatches() {}

  /** The items in batches, from short to long. Items of one length keep their order. */
  public static <T> List<List<T>> of(List<T> items, ToIntFunction<T> length) {
    List<List<T>> batches = new ArrayList<>();
    List<T> batch = new ArrayList<>();
    for (T item : items.stream().sorted(Comparator.comparingInt(length)).toList()) {
      if (!batch.isEmpty() && (batch.size() + 1) * length.applyAsInt(item) > MAX_PIECES) {
        batches.add(batch);
        batch = new ArrayList<>();
      }
      batch.add(item);
    }
    if (!batch.isEmpty()) {
      batches.add(batch);
    }
    return batches;
  }
}
