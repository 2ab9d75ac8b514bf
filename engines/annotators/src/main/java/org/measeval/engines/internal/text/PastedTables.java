package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;

/** Finds tables in plain text: runs of lines that are mostly bare numbers, or ruled in columns. */
final class PastedTables {
  private static final Pattern CELL_BORDER = Pattern.compile("[\\h|]++|[,;](?=\\S)");
  private static final Pattern NUMBER =
      Pattern.compile("[-−+(<>]{0,2}\\.?\\d[\\d.eE+\\-−±]*+[%)*]{0,3}");
  private static final int FEWEST_ROWS = 3;
  private static final int FEWEST_NUMBERS = 6;

  /** This many numbers are a table even if its rows were joined into one line. */
  private static final int NUMBERS_WITHOUT_ROWS = 30;

  private PastedTables() {}

  /** The tables, in order. */
  static List<Skip> in(String text) {
    List<Skip> tables = new ArrayList<>();
    List<Span> lines = Whitespace.lines(text, new Span(0, text.length()));
    int first = 0;
    int numbers = 0;
    for (int i = 0; i <= lines.size(); i++) {
      int inRow = i < lines.size() ? numbersInRow(lines.get(i).in(text)) : 0;
      numbers += inRow;
      if (inRow == 0) {
        if (numbers >= (i - first >= FEWEST_ROWS ? FEWEST_NUMBERS : NUMBERS_WITHOUT_ROWS)) {
          tables.add(
              new Skip(new Span(lines.get(first).begin(), lines.get(i - 1).end()), Skip.TABLE));
        }
        first = i + 1;
        numbers = 0;
      }
    }
    return tables;
  }

  /** The numbers in a line, or 0 if it is no row. A number before a comma and a space is prose. */
  private static int numbersInRow(String line) {
    String[] cells = CELL_BORDER.split(line, -1);
    int numbers = 0;
    for (String cell : cells) {
      numbers += NUMBER.matcher(cell).matches() ? 1 : 0;
    }
    boolean ruled =
        line.chars().filter(c -> c == '\t').count() >= 2
            || (line.startsWith("| ") && line.endsWith(" |"));
    return (ruled && !line.endsWith(".")) || 5 * numbers >= 3 * cells.length ? numbers : 0;
  }
}
