package org.measeval.io.reader.internal.pdf;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lines of one style that follow each other in one column.
 *
 * @param lines at least one
 */
record Block(List<Line> lines) {
  private static final Pattern CAPTION =
      Pattern.compile(
          "(?i:(?:supplementary |extended data )?(fig(?:ure|\\.)?|table|scheme)) ?"
              + "(?:[A-Z]?\\.?\\d{1,3}(?:\\.\\d{1,2})?|[IVX]{1,5})(?: ?[.:|–—](?!\\d)| [\\p{Lu}(]|$)");
  private static final Pattern WORD =
      Pattern.compile("\\b(?!(?:exp|log|sinh?|cosh?|tanh?|lim|det|max|min)\\b)[a-zA-Z]{3,}");

  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?:\\[\\d{1,3}]|\\(\\d{1,3}\\)|\\d{1,3}\\.?) ?(?:\\p{Lu}\\.[ -]?\\p{Lu}|\\p{Lu}[\\p{L}’-]+,? \\p{Lu}{1,2}[.,])");
  private static final Pattern YEAR = Pattern.compile("\\b(?:19|20)\\d\\d[a-z]?\\b");

  static boolean opensCaption(Line line) {
    return CAPTION.matcher(line.text()).lookingAt();
  }

  Line first() {
    return lines.get(0);
  }

  Line last() {
    return lines.get(lines.size() - 1);
  }

  String text() {
    return lines.stream().map(Line::text).collect(Collectors.joining(" "));
  }

  /**
   * Whether the block opens as a numbered reference does. Some journals give the list no heading.
   */
  boolean isNumberedReference() {
    return REFERENCE.matcher(text()).lookingAt() && hasYear();
  }

  boolean hasYear() {
    return YEAR.matcher(text()).find();
  }

  boolean isTableCaption() {
    return opensCaption(first()) && first().text().matches("(?is)[a-z ]{0,14}table.*");
  }

  /** The number of words, not counting names of functions, subscripts and short symbols. */
  long words() {
    return lines.stream()
        .flatMap(line -> line.pieces().stream())
        .filter(piece -> piece.script() == null)
        .mapToLong(piece -> WORD.matcher(piece.text()).results().count())
        .sum();
  }

  /** Whether most lines fall into cells. A justified line may have one wide gap, seldom more. */
  boolean isTabular() {
    return 2 * lines.stream().filter(line -> line.cells() > 2).count() > lines.size();
  }
}
