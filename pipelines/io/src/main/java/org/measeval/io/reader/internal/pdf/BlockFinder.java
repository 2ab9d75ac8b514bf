package org.measeval.io.reader.internal.pdf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.measeval.io.reader.internal.document.Conventions;

/** Cuts lines in reading order into blocks, where style, spacing or indentation changes. */
final class BlockFinder {
  private final float bodySize;
  private final String bodyFont;
  private final float leading;

  BlockFinder(List<Line> lines) {
    Map<Integer, Integer> sizes = new HashMap<>();
    Map<String, Integer> fonts = new HashMap<>();
    boolean references = false;
    for (Line line : lines) {
      // In a short paper the references may outweigh the text.
      references |= Conventions.opensReferences(line.text()) && !sizes.isEmpty();
      int weight = references ? 0 : line.text().length();
      sizes.merge(Math.round(10 * line.size()), weight, Integer::sum);
      line.fonts().forEach(font -> fonts.merge(font, weight, Integer::sum));
    }
    bodySize = commonest(sizes, 100) / 10f;
    bodyFont = commonest(fonts, "");
    Map<Integer, Integer> steps = new HashMap<>();
    for (int i = 1; i < lines.size(); i++) {
      float step = (lines.get(i).baseline() - lines.get(i - 1).baseline()) / bodySize;
      if (lines.get(i).hasSize(bodySize) && step > 0.9f && step < 3) {
        steps.merge(Math.round(20 * step), 1, Integer::sum);
      }
    }
    leading = commonest(steps, 24) / 20f;
  }

  /** The size of the running text. */
  float bodySize() {
    return bodySize;
  }

  /** The font of the running text. */
  String bodyFont() {
    return bodyFont;
  }

  List<Block> blocksOf(List<Line> lines) {
    List<Block> blocks = new ArrayList<>();
    int begin = 0;
    float right = -Float.MAX_VALUE;
    for (int i = 1; i <= lines.size(); i++) {
      right = Math.max(right, lines.get(i - 1).right());
      if (i == lines.size() || breaks(lines.get(i - 1), lines.get(i), right, i - begin)) {
        blocks.add(new Block(lines.subList(begin, i)));
        begin = i;
        right = -Float.MAX_VALUE;
      }
    }
    return blocks;
  }

  private boolean breaks(Line above, Line line, float blockRight, int blockLines) {
    float em = above.size();
    float step = (line.baseline() - above.baseline()) / em;
    if (line.page() != above.page()
        || !line.hasSize(em)
        || step < 0.5f
        || step > 1.25f * Math.max(leading, 1.2f)
        || line.left() > above.right()
        || line.right() < above.left()
        || Conventions.opensReferences(line.text())
        || Conventions.opensReferences(above.text())) {
      return true;
    }
    boolean endsEarly = above.right() < Math.max(blockRight, line.right()) - 2 * em;
    if (line.bold() != above.bold()) {
      // A caption's bold lead runs on in plain type; a heading stands alone.
      return line.bold() || endsEarly || !Block.opensCaption(above);
    }
    boolean otherFont =
        Collections.disjoint(line.fonts(), above.fonts()) && !line.fonts().isEmpty();
    boolean afterCapitals = blockLines == 1 && above.isCapitals() && !line.isCapitals();
    if (endsEarly && (afterCapitals || (otherFont && !above.fonts().isEmpty()))) {
      return true;
    }
    if ((line.cells() > 2) != (above.cells() > 2) && (endsEarly || above.endsSentence())) {
      return true;
    }
    // After one line, an indent is more likely to hang than to open a paragraph.
    boolean indented = line.left() > above.left() + 0.6f * em && (blockLines > 1 || endsEarly);
    boolean roomForWord = above.right() < Math.max(blockRight, line.right()) - 6 * em;
    return above.endsSentence()
        && (indented || roomForWord || (endsEarly && Block.opensCaption(line)));
  }

  private static <T> T commonest(Map<T, Integer> counts, T fallback) {
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(fallback);
  }
}
