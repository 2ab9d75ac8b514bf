package org.measeval.io.corpus.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a MeasEval TSV file.
 *
 * @param docId the paragraph
 * @param set shared by a quantity and its context
 * @param type what the span is
 * @param start the first code point
 * @param end the code point after the last
 * @param id the name that relations know this row by
 * @param text the covered text
 * @param unit a quantity's unit as written
 * @param modifiers a quantity's modifiers
 * @param relation where any other row points
 */
public record MeasEvalRow(
    String docId,
    int set,
    Type type,
    int start,
    int end,
    String id,
    String text,
    @Nullable String unit,
    List<String> modifiers,
    @Nullable Relation relation) {

  /** Copies the modifiers. */
  public MeasEvalRow {
    modifiers = List.copyOf(modifiers);
  }

  /** The kinds of span. */
  public enum Type {
    QUANTITY("Quantity"),
    ENTITY("MeasuredEntity"),
    PROPERTY("MeasuredProperty"),
    QUALIFIER("Qualifier");

    private final String label;

    Type(String label) {
      this.label = label;
    }

    /** The name in the column {@code annotType}. */
    public String label() {
      return label;
    }
  }

  /**
   * A link to another row of the same set.
   *
   * @param label one of {@link #LABELS}
   * @param target the other row's id
   */
  public record Relation(String label, String target) {
    public static final String HAS_QUANTITY = "HasQuantity";
    public static final String HAS_PROPERTY = "HasProperty";
    public static final String QUALIFIES = "Qualifies";
    public static final List<String> LABELS = List.of(HAS_QUANTITY, HAS_PROPERTY, QUALIFIES);
  }
}
