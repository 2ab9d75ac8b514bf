package org.measeval.evaluation.score;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiPredicate;

/** Pairs predictions with gold items in rounds, using each at most once. */
final class Pairing<T> {
  private final List<T> predictions;
  private final List<T> items;

  Pairing(List<T> predictions, List<T> items) {
    this.predictions = new ArrayList<>(predictions);
    this.items = new ArrayList<>(items);
  }

  /** Pairs each leftover prediction with the first leftover item that fits; counts the pairs. */
  int pair(BiPredicate<T, T> fits) {
    int before = items.size();
    for (Iterator<T> leftovers = predictions.iterator(); leftovers.hasNext(); ) {
      T prediction = leftovers.next();
      for (int i = 0; i < items.size(); i++) {
        if (fits.test(prediction, items.get(i))) {
          items.remove(i);
          leftovers.remove();
          break;
        }
      }
    }
    return before - items.size();
  }
}
