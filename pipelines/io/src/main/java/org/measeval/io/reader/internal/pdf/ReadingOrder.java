package org.measeval.io.reader.internal.pdf;

import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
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

  /** The distances between baselines, in ems, that part two lines and two strips of the page. */
  private static final float LINE_STEP = 0.7f;

  private static final float STRIP_STEP = 2.2f;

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

  /** Close bands group first, so that a heading joins the text under it, not the authors above. */
  private static List<List<Line>> groups(List<Line> lines) throws InterruptedIOException {
    List<List<Line>> groups = new ArrayList<>();
    for (List<Line> strip : bands(lines, STRIP_STEP)) {
      groups.addAll(merge(bands(strip, LINE_STEP)));
    }
    return merge(groups);
  }

  /** Works upwards, so that the columns of the text claim their headings before a banner can. */
  private static List<List<Line>> merge(List<List<Line>> bands) throws InterruptedIOException {
    Deque<List<Line>> groups = new ArrayDeque<>();
    for (int i = bands.size() - 1; i >= 0; i--) {
      List<Line> group = bands.get(i);
      // Looking down more than once takes in the foot of a column whose neighbour ends higher.
      while (!groups.isEmpty()) {
        Limit.checkTime();
        List<Line> union = new ArrayList<>(group);
        union.addAll(groups.getFirst());
        if (columns(union).size() == 1) {
          break;
        }
        groups.removeFirst();
        group = union;
      }
      groups.addFirst(group);
    }
    return List.copyOf(groups);
  }

  private static List<List<Line>> bands(List<Line> lines, float step) {
    List<List<Line>> bands = new ArrayList<>();
    float bottom = 0;
    for (Line line : lines.stream().sorted(DOWNWARDS).toList()) {
      if (bands.isEmpty() || line.baseline() - step * line.size() > bottom) {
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
