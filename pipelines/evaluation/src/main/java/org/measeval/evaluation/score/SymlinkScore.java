package org.measeval.evaluation.score;

import java.util.Map;
import org.measeval.evaluation.internal.TextTable;

/**
 * The scores of SemEval-2022 Task 12, and one for definitions.
 *
 * @param relations all relations; label, direction and offsets must be exact
 * @param byRelation the same for each label
 * @param byField the same for each field of research
 * @param definitions Direct relations, where it is enough that both ends overlap
 * @param entities the strict, exact, partial and type scores of SemEval-2013 Task 9.1
 */
public record SymlinkScore(
    Matches relations,
    Map<String, Matches> byRelation,
    Map<String, Matches> byField,
    Matches definitions,
    Map<String, Matches> entities) {

  /** A table of all figures, in percent, for reading. */
  public String report() {
    TextTable table = new TextTable("Score", "Precision", "Recall", "F1", "Predicted", "Gold");
    add(table, "Relations (micro)", relations);
    byRelation.forEach((label, matches) -> add(table, "  " + label, matches));
    byField.forEach((field, matches) -> add(table, "  in " + field, matches));
    add(table, "Definitions", definitions);
    entities.forEach((scheme, matches) -> add(table, "Entities, " + scheme, matches));
    return table.toString();
  }

  private static void add(TextTable table, String name, Matches matches) {
    table.add(
        name,
        TextTable.decimal(100 * matches.precision(), 2),
        TextTable.decimal(100 * matches.recall(), 2),
        TextTable.decimal(100 * matches.f1(), 2),
        matches.predicted(),
        matches.gold());
  }
}
