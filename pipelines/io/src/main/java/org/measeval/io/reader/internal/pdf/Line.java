package org.measeval.io.reader.internal.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Script;

/**
 * One line of one column.
 *
 * @param pieces its text, cut where it rises or falls
 * @param text the pieces in a row, for recognising the line
 * @param page its page, from 1
 * @param left where it begins
 * @param right where it ends
 * @param baseline how far down the page it is
 * @param size the size of its main type
 * @param fonts the fonts of its letters
 * @param bold whether all its letters are
 * @param cells into how many parts wide gaps divide it
 */
record Line(
    List<Piece> pieces,
    String text,
    int page,
    float left,
    float right,
    float baseline,
    float size,
    Set<String> fonts,
    boolean bold,
    int cells) {

  private static final float WORD_GAP = 0.12f;
  private static final float CELL_GAP = 1.08f;

  /** Text on one level; a null script is the baseline. */
  record Piece(@Nullable Script script, String text) {}

  static Line of(Run run, int page) {
    Glyph main = mainGlyph(run.glyphs());
    List<Piece> pieces = new ArrayList<>();
    StringBuilder piece = new StringBuilder();
    Script level = null;
    float right = run.left();
    int cells = 1;
    boolean bold = main.bold();
    Set<String> fonts = new HashSet<>();
    for (Glyph glyph : run.glyphs()) {
      Script script = scriptOf(glyph, main);
      float gap = (glyph.left() - right) / main.size();
      // Typesetters leave a little room around a script, which is no space.
      float wordGap = script == null && level == null ? WORD_GAP : 1.5f * WORD_GAP;
      boolean space = gap > (glyph.afterSpace() ? WORD_GAP / 4 : wordGap);
      // No isotope has a minus, so that exponent belongs to the word before it.
      space &= script != Script.SUPER || gap > 4 * WORD_GAP || !"−–-".contains(glyph.text());
      if (script != level || (space && script != null && gap > 2 * WORD_GAP)) {
        add(pieces, level, piece);
        add(pieces, null, piece.append(space ? " " : ""));
        level = script;
      } else if (space) {
        piece.append(' ');
      }
      piece.append(glyph.text());
      cells += gap > CELL_GAP ? 1 : 0;
      if (script == null && isLatin(glyph.text().charAt(0))) {
        bold &= glyph.bold();
        fonts.add(glyph.font());
      }
      right = Math.max(right, glyph.right());
    }
    add(pieces, level, piece);
    String text = pieces.stream().map(Piece::text).collect(Collectors.joining());
    return new Line(
        pieces,
        text,
        page,
        run.left(),
        right,
        main.baseline(),
        main.size(),
        Set.copyOf(fonts),
        bold,
        cells);
  }

  /** The text with its scripts spelled out, for lines that are shown but not mined. */
  String spelled() {
    return pieces.stream()
        .map(piece -> piece.script() == null ? piece.text() : piece.script().spell(piece.text()))
        .collect(Collectors.joining());
  }

  float width() {
    return right - left;
  }

  /** Whether the line is words in capitals, as some journals set their headings. */
  boolean isCapitals() {
    return text.matches("(?:[\\dA-Z]{1,4}\\. )?[A-Z]{4}[A-Z ,&-]*");
  }

  boolean hasSize(float other) {
    return Math.abs(size - other) < 0.06f * other;
  }

  /** Whether the line could end a paragraph. A raised citation may follow the full stop. */
  boolean endsSentence() {
    for (int i = pieces.size() - 1; i >= 0; i--) {
      if (pieces.get(i).script() == null) {
        return pieces.get(i).text().matches("(?s).*[.!?:][)\"”’]?");
      }
    }
    return false;
  }

  private static boolean isLatin(char c) {
    return c < 0x80 && Character.isLetter(c);
  }

  private static void add(List<Piece> pieces, @Nullable Script script, StringBuilder text) {
    if (!text.isEmpty()) {
      pieces.add(new Piece(script, text.toString()));
      text.setLength(0);
    }
  }

  /** A typical glyph of the larger ones, so that neither scripts nor a big bracket set the line. */
  private static Glyph mainGlyph(List<Glyph> glyphs) {
    List<Glyph> bySize = glyphs.stream().sorted(Comparator.comparingDouble(Glyph::size)).toList();
    float size = bySize.get(bySize.size() * 4 / 5).size();
    List<Glyph> byBaseline =
        glyphs.stream()
            .filter(glyph -> Math.abs(glyph.size() - size) < 0.05f * size)
            .sorted(Comparator.comparingDouble(Glyph::baseline))
            .toList();
    return byBaseline.isEmpty() ? glyphs.get(0) : byBaseline.get(byBaseline.size() / 2);
  }

  private static @Nullable Script scriptOf(Glyph glyph, Glyph main) {
    float rise = (main.baseline() - glyph.baseline()) / main.size();
    boolean small = glyph.size() < 0.9f * main.size();
    if (rise > (small ? 0.15f : 0.28f) && (small || glyph.text().matches("[\\d−–-]"))) {
      return Script.SUPER;
    }
    return small && rise < -0.05f ? Script.SUB : null;
  }
}
