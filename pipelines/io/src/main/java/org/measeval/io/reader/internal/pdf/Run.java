package org.measeval.io.reader.internal.pdf;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Glyphs that stand side by side on one line, scripts included. */
final class Run {
  private static final String ACCENTS = "`´¨ˆ˜¯˘˙ˇ¸˚";
  private static final String COMBINING =
      "\u0300\u0301\u0308\u0302\u0303\u0304\u0306\u0307\u030C\u0327\u030A";

  private final List<Glyph> glyphs = new ArrayList<>();
  private float left;
  private float right;

  /** The glyph that sets the size and the baseline: the first, until a larger one comes. */
  private Glyph lead;

  Run(Glyph first) {
    glyphs.add(first);
    lead = first;
    left = first.left();
    right = first.right();
  }

  List<Glyph> glyphs() {
    return glyphs;
  }

  float left() {
    return left;
  }

  float right() {
    return right;
  }

  float baseline() {
    return lead.baseline();
  }

  float size() {
    return lead.size();
  }

  String text() {
    return glyphs.stream().map(Glyph::text).collect(Collectors.joining());
  }

  /** Whether type stands on this line, or is a script of it, or has it as a script. */
  boolean isLevelWith(float otherBaseline, float otherSize) {
    float larger = Math.max(size(), otherSize);
    boolean script = Math.min(size(), otherSize) < 0.9f * larger;
    return Math.abs(otherBaseline - baseline()) < (script ? 0.6f : 0.45f) * larger
        && Math.min(size(), otherSize) > 0.4f * larger;
  }

  void add(Glyph glyph) {
    int last = glyphs.size() - 1;
    Glyph previous = glyphs.get(last);
    float overlap =
        Math.min(previous.right(), glyph.right()) - Math.max(previous.left(), glyph.left());
    boolean stacked = overlap > 0.15f * glyph.size();
    if (stacked && ACCENTS.contains(previous.text())) {
      glyphs.set(last, accented(glyph, previous));
    } else if (stacked && ACCENTS.contains(glyph.text())) {
      glyphs.set(last, accented(previous, glyph));
    } else {
      glyphs.add(glyph);
    }
    cover(glyph);
  }

  /** Takes in a run that was drawn at another time. */
  void absorb(Run other) {
    boolean follows = other.left >= right - size() / 2;
    glyphs.addAll(other.glyphs);
    other.glyphs.forEach(this::cover);
    if (!follows) {
      glyphs.sort(Comparator.comparingDouble(Glyph::left));
    }
  }

  private void cover(Glyph glyph) {
    left = Math.min(left, glyph.left());
    right = Math.max(right, glyph.right());
    if (glyph.size() > 1.1f * lead.size()) {
      lead = glyph;
    }
  }

  private static Glyph accented(Glyph letter, Glyph accent) {
    String text =
        letter.text().replace('ı', 'i') + COMBINING.charAt(ACCENTS.indexOf(accent.text()));
    return letter.withText(Normalizer.normalize(text, Normalizer.Form.NFC));
  }
}
