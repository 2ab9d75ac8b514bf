package org.measeval.io.reader.internal.pdf;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.measeval.io.reader.internal.document.Limit;

/**
 * Orders the lines of a page by recursive cuts: bands from top to bottom, and where neighbouring
 * bands share a gutter, their columns from left to right.
 */
final class ReadingOrder {
  private static final int MAX_DEPTH = 8;
  private static final Comparator<Line> DOWNWARDS =
      Comparator.comparingDouble(Line::baseline).thenComparingDouble(Line::left);

  /** A line may poke into the gutter, so only this much of it counts. */
  private static final float SOLID = 0.95f;

  private ReadingOrder() {}

  static List<Line> of(List<Line> lines) throws InterruptedIOException {
    List<Line> ordered = new ArrayList<>();
    order(lines, 0, ordered);
    return ordered;
  }

  private static void order(List<Line> lines, int depth, List<Line> ordered)
      throws InterruptedIOException {
    for (List<Line> group : groups(lines)) {
      List<List<Line>> columns = columns(group);
      if (columns.size() == 1 || depth == MAX_DEPTH) {
        group.stream().sorted(DOWNWARDS).forEach(ordered::add);
      } else {
        for (List<Line> column : columns) {
          order(column, depth + 1, ordered);
        }
      }
    }
  }

  private static List<List<Line>> groups(List<Line> lines) throws InterruptedIOException {
    List<List<Line>> groups = new ArrayList<>();
    for (List<Line> band : bands(lines)) {
      List<Line> group = band;
      // Looking back more than once takes in the top of a column whose neighbour starts lower.
      while (!groups.isEmpty()) {
        Limit.checkTime();
        List<Line> union = new ArrayList<>(groups.get(groups.size() - 1));
        union.addAll(group);
        if (columns(union).size() == 1) {
          break;
        }
        groups.remove(groups.size() - 1);
        group = union;
      }
      groups.add(group);
    }
    return groups;
  }

  private static List<List<Line>> bands(List<Line> lines) {
    List<List<Line>> bands = new ArrayList<>();
    float bottom = 0;
    for (Line line : lines.stream().sorted(DOWNWARDS).toList()) {
      if (bands.isEmpty() || line.baseline() - 0.7f * line.size() > bottom) {
        bands.add(new ArrayList<>());
      }
      bands.get(bands.size() - 1).add(line);
      bottom = line.baseline();
    }
    return bands;
  }

  private static List<List<Line>> columns(List<Line> lines) {
    List<List<Line>> columns = new ArrayList<>();
    float right = -Float.MAX_VALUE;
    for (Line line : lines.stream().sorted(Comparator.comparingDouble(Line::left)).toList()) {
      if (columns.isEmpty() || line.left() > right) {
        columns.add(new ArrayList<>());
      }
      columns.get(columns.size() - 1).add(line);
      right = Math.max(right, line.left() + SOLID * line.width());
    }
    return columns;
  }
}
