package org.measeval.io.reader.internal.pdf;

/**
 * One drawn character. Positions are points, rightwards and downwards along the text.
 *
 * @param text what it spells
 * @param left where it begins
 * @param right where the next would begin
 * @param baseline the line that it stands on
 * @param size the font size
 * @param font the name of the font
 * @param bold whether the font is heavy
 * @param afterSpace whether a space was drawn before it
 */
record Glyph(
    String text,
    float left,
    float right,
    float baseline,
    float size,
    String font,
    boolean bold,
    boolean afterSpace) {

  /** Stands for a glyph that the PDF maps to no character, so that no number silently changes. */
  static final String UNMAPPED = "\uFFFD";

  Glyph withText(String newText) {
    return new Glyph(newText, left, right, baseline, size, font, bold, afterSpace);
  }
}
