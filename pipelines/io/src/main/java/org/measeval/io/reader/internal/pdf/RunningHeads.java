package org.measeval.io.reader.internal.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds headers, footers and page numbers: lines apart at a page's edge that recur. */
final class RunningHeads {
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?i)(?:page |[-–] ?)?\\d{1,5}(?: of \\d+| ?/ ?\\d+| ?[-–])?");
  private static final int EDGE_LINES = 4;

  /** The least distance, in ems, between the baselines of a running head and of the text. */
  private static final float APART = 1.7f;

  private final Map<String, Set<Integer>> pagesByText = new HashMap<>();
  private final int recurrences;

  RunningHeads(List<List<Line>> pages) {
    recurrences = pages.size() > 6 ? 3 : 2;
    for (List<Line> page : pages) {
      for (Line line : atEdges(page)) {
        pagesByText.computeIfAbsent(key(line), key -> new HashSet<>()).add(line.page());
      }
    }
  }

  /** The lines of a page that are not running heads. */
  List<Line> strip(List<Line> page) {
    List<Line> rest = new ArrayList<>(page);
    for (Line line : atEdges(page)) {
      if (PAGE_NUMBER.matcher(line.text()).matches()
          || pagesByText.getOrDefault(key(line), Set.of()).size() >= recurrences) {
        rest.remove(line);
      }
    }
    return rest;
  }

  private static List<Line> atEdges(List<Line> page) {
    Comparator<Line> downwards = Comparator.comparingDouble(Line::baseline);
    List<Line> lines = new ArrayList<>(leading(page.stream().sorted(downwards).toList()));
    lines.addAll(leading(page.stream().sorted(downwards.reversed()).toList()));
    return lines;
  }

  private static List<Line> leading(List<Line> lines) {
    for (int count = Math.min(EDGE_LINES, lines.size() - 1); count > 0; count--) {
      Line last = lines.get(count - 1);
      if (Math.abs(lines.get(count).baseline() - last.baseline()) > APART * last.size()) {
        return lines.subList(0, count);
      }
    }
    return List.of();
  }

  /** The same head stands at the same height, and differs only in its page number. */
  private static String key(Line line) {
    return Math.round(line.baseline() / 4) + line.text().replaceAll("[\\d\\s]+", "");
  }
}
