package org.measeval.evaluation.score;

import java.util.List;
import java.util.Map;
import org.measeval.evaluation.internal.TextTable;

/**
 * The official score of SemEval-2021 Task 8.
 *
 * @param classes the tally of each of {@link #CLASSES}
 */
public record MeasEvalScore(Map<String, Tally> classes) {
  static final String UNIT = "Unit";
  static final String MODIFIER = "Modifier";

  /** The nine classes, in the order of the report. */
  public static final List<String> CLASSES =
      List.of(
          "Quantity",
          "MeasuredEntity",
          "MeasuredProperty",
          "Qualifier",
          UNIT,
          MODIFIER,
          "HasQuantity",
          "HasProperty",
          "Qualifies");

  /** Copies the tallies. */
  public MeasEvalScore {
    classes = Map.copyOf(classes);
  }

  /** The tally of one of {@link #CLASSES}. */
  public Tally of(String name) {
    return classes.getOrDefault(name, Tally.NONE);
  }

  /** The rows of all classes together. */
  public Tally overall() {
    return CLASSES.stream().map(this::of).reduce(Tally.NONE, Tally::plus);
  }

  /** A table of all figures, for reading. */
  public String report() {
    TextTable table =
        new TextTable(
            "Class", "Exact match", "F1 (overlap)", "Matched", "Predicted only", "Gold only");
    add(table, "Overall", overall());
    CLASSES.forEach(name -> add(table, name, of(name)));
    return table.toString();
  }

  private static void add(TextTable table, String name, Tally tally) {
    table.add(
        name,
        TextTable.decimal(tally.exactMatch(), 4),
        TextTable.decimal(tally.f1(), 4),
        tally.matched(),
        tally.predictedOnly(),
        tally.goldOnly());
  }
}
