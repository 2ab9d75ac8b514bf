package org.measeval.io.reader.internal.pdf;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.latex.LatexGlyphs;

/** What the codes of one font spell, and how the font looks. */
final class Typeface {
  private static final Pattern BOLD =
      Pattern.compile("(?i:bold|black|heavy|demi)|-Medi|[.-]BI?(?:\\+|$)|CMBX|SFBX");

  /** TeX's fonts name the sizes of a bracket by these endings, and MathTime its Greek capitals. */
  private static final Pattern SIZE_SUFFIX =
      Pattern.compile("(?:[bB]igg?|text|display|(?<=[a-z]{2}|Pi|Xi)1)$");

  private static final Map<String, String> TEX_NAMES =
      Map.of(
          "greatermuch",
          "≫",
          "lessmuch",
          "≪",
          "vector",
          "\u20D7",
          "similarequal",
          "≃",
          "lessorsimilar",
          "≲",
          "greaterorsimilar",
          "≳",
          "lessorequalslant",
          "≤",
          "greaterorequalslant",
          "≥",
          "circledot",
          "⊙");

  private static final int PRIVATE_SYMBOLS = 0xF000;
  private static final int BOLD_WEIGHT = 600;

  private final PDFont font;
  private final String name;
  private final boolean bold;
  private final Map<Integer, String> texts = new HashMap<>();

  Typeface(PDFont font) {
    this.font = font;
    // The prefix tells subsets of one font apart.
    name = String.valueOf(font.getName()).replaceFirst("^[A-Z]{6}\\+", "");
    PDFontDescriptor descriptor = font.getFontDescriptor();
    bold =
        BOLD.matcher(name).find()
            || (descriptor != null && descriptor.getFontWeight() >= BOLD_WEIGHT);
  }

  String name() {
    return name;
  }

  boolean isBold() {
    return bold;
  }

  /** The height of the type at size 1. Only a Type 3 font chooses its own. */
  float scale() {
    PDRectangle box = font instanceof PDType3Font type3 ? type3.getFontBBox() : null;
    float height = box == null ? 1 : Math.abs(box.getHeight() * font.getFontMatrix().getScaleY());
    return height > 2 ? height : 1;
  }

  String textOf(int code) {
    return texts.computeIfAbsent(code, this::lookUp);
  }

  private String lookUp(int code) {
    String text = font.toUnicode(code);
    if (text == null || text.isEmpty()) {
      text = byGlyphName(code);
    }
    if (text == null) {
      return Glyph.UNMAPPED;
    }
    int first = text.codePointAt(0);
    if (Character.getType(first) == Character.PRIVATE_USE) {
      // Word maps the Symbol font, with its ±, × and μ, to private characters.
      String symbol =
          name.contains("Symbol")
              ? byName(SymbolEncoding.INSTANCE.getName(first - PRIVATE_SYMBOLS))
              : null;
      return symbol == null ? Glyph.UNMAPPED : symbol;
    }
    if (Character.isISOControl(first) && !Character.isWhitespace(first)) {
      return Glyph.UNMAPPED;
    }
    boolean ligature = first >= 'ﬀ' && first <= 'ﬆ';
    return ligature
        ? Normalizer.normalize(text, Normalizer.Form.NFKC)
        : text.replace('\u00AD', '-').replace('\u00A0', ' ');
  }

  private @Nullable String byGlyphName(int code) {
    if (font instanceof PDType3Font && code >= ' ' && code <= 'z') {
      // TeX's bitmap fonts have no names, but keep ASCII in its place.
      return Character.toString(code);
    }
    if (font instanceof PDSimpleFont simple && simple.getEncoding() != null) {
      String glyph = SIZE_SUFFIX.matcher(simple.getEncoding().getName(code)).replaceFirst("");
      String text = TEX_NAMES.getOrDefault(glyph, LatexGlyphs.of(glyph));
      return text != null ? text : byName(glyph);
    }
    return null;
  }

  private static @Nullable String byName(String glyph) {
    return GlyphList.getAdobeGlyphList().toUnicode(glyph);
  }
}
