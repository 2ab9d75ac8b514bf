package org.measeval.io.corpus.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.measeval.io.corpus.internal.MeasEvalRow.Relation;

/** Groups MeasEval rows into annotation sets: a quantity with its context. */
public final class MeasEvalSets {
  private MeasEvalSets() {}

  /** The rows of each set, in order of first appearance. */
  public static Collection<List<MeasEvalRow>> of(List<MeasEvalRow> rows) {
    Map<Key, List<MeasEvalRow>> sets = new LinkedHashMap<>();
    for (MeasEvalRow row : rows) {
      sets.computeIfAbsent(new Key(row.docId(), row.set()), key -> new ArrayList<>()).add(row);
    }
    return sets.values();
  }

  /** Refuses rows that do not form sets, as they could be neither learned from nor scored. */
  static void check(Path file, List<MeasEvalRow> rows) throws CorpusException {
    for (List<MeasEvalRow> set : of(rows)) {
      String name = "annotSet " + set.get(0).set() + " of " + set.get(0).docId();
      long quantities = set.stream().filter(row -> row.type() == MeasEvalRow.Type.QUANTITY).count();
      if (quantities != 1) {
        throw new CorpusException(
            file, name + " has " + quantities + " Quantity rows. Give each set exactly one.");
      }
      Set<String> ids = new HashSet<>();
      for (MeasEvalRow row : set) {
        if (!ids.add(row.id())) {
          throw new CorpusException(
              file, name + " uses the annotId " + row.id() + " twice. Give each row its own.");
        }
      }
      for (MeasEvalRow row : set) {
        Relation relation = row.relation();
        if (relation != null && !ids.contains(relation.target())) {
          throw new CorpusException(
              file,
              "%s points to %s, which is not in %s. Name an annotId of that set."
                  .formatted(row.id(), relation.target(), name));
        }
      }
    }
  }

  private record Key(String docId, int set) {}
}
