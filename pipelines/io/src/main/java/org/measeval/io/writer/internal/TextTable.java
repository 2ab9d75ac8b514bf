package org.measeval.io.writer.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Lays rows out in fixed-width type. Cells are wrapped and never cut; empty columns are left out.
 */
final class TextTable<T> {
  private static final String GAP = "  ";

  /** Columns narrower than this would break most words, so the rows are stacked instead. */
  private static final int MIN_COLUMN_WIDTH = 13;

  /** One long cell must not push all other rows apart. */
  private static final int MAX_COLUMN_WIDTH = 72;

  private final List<T> rows;
  private final List<Column> columns = new ArrayList<>();

  TextTable(List<T> rows) {
    this.rows = rows;
  }

  TextTable<T> column(String heading, Function<T, String> cell) {
    List<String> cells = rows.stream().map(cell).map(Wording::oneLine).toList();
    if (!cells.stream().allMatch(String::isEmpty)) {
      int widest = cells.stream().mapToInt(TextTable::length).max().orElse(0);
      columns.add(new Column(heading, cells, Math.max(widest, heading.length())));
    }
    return this;
  }

  /** The table in lines of at most {@code width} characters; 0 means any length. */
  String layOut(int width) {
    for (int limit = MAX_COLUMN_WIDTH; limit >= MIN_COLUMN_WIDTH; limit--) {
      int[] widths = widths(limit);
      if (width == 0 || IntStream.of(widths).sum() + GAP.length() * (widths.length - 1) <= width) {
        return grid(widths);
      }
    }
    return stack(width);
  }

  private int[] widths(int limit) {
    return columns.stream().mapToInt(column -> Math.min(column.width(), limit)).toArray();
  }

  private String grid(int[] widths) {
    StringBuilder table = new StringBuilder();
    appendRow(table, widths, columns.stream().map(Column::heading).toList());
    appendRow(table, widths, IntStream.of(widths).mapToObj("-"::repeat).toList());
    for (int row = 0; row < rows.size(); row++) {
      int index = row;
      appendRow(table, widths, columns.stream().map(column -> column.cells().get(index)).toList());
    }
    return table.toString();
  }

  private String stack(int width) {
    int labels = columns.stream().mapToInt(column -> column.heading().length()).max().orElse(0);
    int[] widths = {labels, Math.max(MIN_COLUMN_WIDTH, width - labels - GAP.length())};
    StringBuilder table = new StringBuilder();
    for (int row = 0; row < rows.size(); row++) {
      table.append(row == 0 ? "" : "\n");
      for (Column column : columns) {
        String cell = column.cells().get(row);
        if (!cell.isEmpty()) {
          appendRow(table, widths, List.of(column.heading(), cell));
        }
      }
    }
    return table.toString();
  }

  private static void appendRow(StringBuilder table, int[] widths, List<String> cells) {
    List<List<String>> wrapped =
        IntStream.range(0, widths.length).mapToObj(i -> wrap(cells.get(i), widths[i])).toList();
    int height = wrapped.stream().mapToInt(List::size).max().orElse(0);
    for (int line = 0; line < height; line++) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String piece = line < wrapped.get(i).size() ? wrapped.get(i).get(line) : "";
        text.append(piece).append(" ".repeat(widths[i] - length(piece))).append(GAP);
      }
      table.append(text.toString().stripTrailing()).append('\n');
    }
  }

  private static List<String> wrap(String cell, int width) {
    int[] characters = cell.codePoints().toArray();
    List<String> lines = new ArrayList<>();
    int begin = 0;
    while (characters.length - begin > width) {
      int space = begin + width;
      while (space > begin && characters[space] != ' ') {
        space--;
      }
      lines.add(new String(characters, begin, space > begin ? space - begin : width));
      begin = space > begin ? space + 1 : begin + width;
    }
    lines.add(new String(characters, begin, characters.length - begin));
    return lines;
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  private record Column(String heading, List<String> cells, int width) {}
}
