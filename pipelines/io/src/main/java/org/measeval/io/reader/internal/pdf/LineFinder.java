package org.measeval.io.reader.internal.pdf;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.measeval.io.reader.internal.document.Limit;

/** Groups the glyphs of a page into lines, none of which spans two columns. Lengths are in ems. */
final class LineFinder {
  /** No gutter is narrower, though the spaces of a justified line may be wider. */
  private static final float GAP = 0.8f;

  private static final float COLUMN_WIDTH = 8;
  private static final int COLUMN_LINES = 3;
  private static final int NUMBERED_LINES = 4;

  private LineFinder() {}

  static List<Line> linesOf(List<Glyph> glyphs, int page) throws InterruptedIOException {
    List<Run> runs = runsOf(glyphs);
    removeLineNumbers(runs);
    return joinNeighbours(joinAcrossGaps(runs)).stream().map(run -> Line.of(run, page)).toList();
  }

  private static List<Run> runsOf(List<Glyph> glyphs) {
    List<Run> runs = new ArrayList<>();
    Run run = null;
    for (Glyph glyph : glyphs) {
      if (run != null
          && run.isLevelWith(glyph.baseline(), glyph.size())
          && glyph.left() - run.right() < GAP * run.size()
          && glyph.left() > Math.max(run.left() - run.size() / 2, run.right() - 2 * run.size())) {
        run.add(glyph);
      } else {
        run = new Run(glyph);
        runs.add(run);
      }
    }
    return runs;
  }

  /** Manuscripts number their lines in the margin, which would put a number into each sentence. */
  private static void removeLineNumbers(List<Run> runs) {
    float left = Float.MAX_VALUE;
    float right = -Float.MAX_VALUE;
    for (Run run : runs) {
      if (isWide(run)) {
        left = Math.min(left, run.left());
        right = Math.max(right, run.right());
      }
    }
    List<Run> numbers = new ArrayList<>();
    for (Run run : runs) {
      if ((run.right() < left || run.left() > right) && run.text().matches("\\d{1,4}")) {
        numbers.add(run);
      }
    }
    if (left < right && numbers.size() >= NUMBERED_LINES) {
      runs.removeAll(new HashSet<>(numbers));
    }
  }

  /** Joins what was drawn in a row, unless the gap is a gutter: many wide runs start after it. */
  private static List<Run> joinAcrossGaps(List<Run> runs) {
    Map<Integer, Integer> starts = new HashMap<>();
    for (Run run : runs) {
      if (isWide(run)) {
        starts.merge(Math.round(run.left()), 1, Integer::sum);
      }
    }
    List<Run> lines = new ArrayList<>();
    Run line = null;
    for (Run run : runs) {
      if (line != null
          && line.isLevelWith(run.baseline(), run.size())
          && run.left() >= line.right()
          && !hasGutterBetween(line, run, starts)) {
        line.absorb(run);
      } else {
        line = run;
        lines.add(run);
      }
    }
    return lines;
  }

  private static boolean hasGutterBetween(Run line, Run next, Map<Integer, Integer> starts) {
    // A bullet or a number may hang before a column; a paragraph may be indented in it.
    if (next.left() - line.left() < COLUMN_WIDTH * line.size()) {
      return false;
    }
    int evidence = next.left() - line.right() > COLUMN_WIDTH * line.size() ? 1 : COLUMN_LINES;
    int to = Math.round(next.left());
    int from = Math.round(Math.max(line.right() + GAP * line.size(), to - 2.5f * line.size()));
    for (int x = Math.max(Math.min(from, to), to - 100); x <= to; x++) {
      if (starts.getOrDefault(x, 0) >= evidence) {
        return true;
      }
    }
    return false;
  }

  /** Joins what touches on the page, as some programs draw scripts or each font in its own pass. */
  private static List<Run> joinNeighbours(List<Run> runs) throws InterruptedIOException {
    runs.sort(Comparator.comparingDouble(Run::left));
    List<Run> lines = new ArrayList<>();
    List<Run> open = new ArrayList<>();
    for (Run run : runs) {
      Limit.checkTime();
      open.removeIf(line -> run.left() - line.right() > GAP * line.size());
      Run host =
          open.stream()
              .filter(line -> line.isLevelWith(run.baseline(), run.size()))
              .min(Comparator.comparingDouble(line -> Math.abs(line.baseline() - run.baseline())))
              .orElse(null);
      if (host == null) {
        lines.add(run);
        open.add(run);
      } else {
        host.absorb(run);
      }
    }
    return lines;
  }

  private static boolean isWide(Run run) {
    return run.right() - run.left() > COLUMN_WIDTH * run.size();
  }
}
