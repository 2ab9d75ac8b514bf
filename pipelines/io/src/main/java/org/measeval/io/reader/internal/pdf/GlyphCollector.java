package org.measeval.io.reader.internal.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.PDXObject;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.text.PDFMarkedContentExtractor;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.measeval.io.reader.internal.document.Limit;

/** Collects the glyphs of a page. Its base class supplies the operators that place text. */
final class GlyphCollector extends PDFMarkedContentExtractor {
  private final IdentityHashMap<COSDictionary, Typeface> typefaces = new IdentityHashMap<>();
  private final Map<Long, List<Glyph>> byDirection = new HashMap<>();
  private final Set<Imprint> imprints = new HashSet<>();
  private boolean afterSpace;
  private boolean fullPageImage;

  /** Bold type is sometimes faked by drawing a glyph twice in about one place. */
  private record Imprint(String text, float width, int x, int y) {}

  /**
   * The glyphs that run in the page's main direction, in the order of drawing. The others are
   * watermarks, stamps and the labels of axes.
   */
  List<Glyph> glyphsOf(PDPage page) throws IOException {
    byDirection.clear();
    imprints.clear();
    typefaces.clear();
    fullPageImage = false;
    processPage(page);
    getMarkedContents().clear();
    return byDirection.values().stream().max(Comparator.comparingInt(List::size)).orElse(List.of());
  }

  /** Whether an image covers most of the last page, as in a scan. */
  boolean sawFullPageImage() {
    return fullPageImage;
  }

  @Override
  public void xobject(PDXObject object) {
    Matrix frame = getGraphicsState().getCurrentTransformationMatrix();
    PDRectangle page = getCurrentPage().getCropBox();
    float area = Math.abs(frame.getScalingFactorX() * frame.getScalingFactorY());
    fullPageImage |=
        object instanceof PDImageXObject && area > 0.7f * page.getWidth() * page.getHeight();
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    Limit.PAGE_GLYPHS.check(imprints.size());
    super.processOperator(operator, operands);
  }

  @Override
  protected void showGlyph(Matrix placement, PDFont font, int code, Vector advance) {
    Typeface typeface = typefaces.computeIfAbsent(font.getCOSObject(), key -> new Typeface(font));
    String text = typeface.textOf(code);
    if (text.isBlank()) {
      afterSpace = true;
      return;
    }
    double angle = Math.atan2(placement.getShearY(), placement.getScaleX());
    float cos = (float) Math.cos(angle);
    float sin = (float) Math.sin(angle);
    float left = placement.getTranslateX() * cos + placement.getTranslateY() * sin;
    float baseline = placement.getTranslateX() * sin - placement.getTranslateY() * cos;
    float width = advance.getX() * (float) Math.hypot(placement.getScaleX(), placement.getShearY());
    float size =
        Math.abs(placement.getScaleY() * cos - placement.getShearX() * sin) * typeface.scale();
    if (size > 0
        && imprints.size() <= Limit.PAGE_GLYPHS.maximum()
        && isNew(text, left, baseline, width)) {
      // The text layer of a scan is a little askew, line by line.
      long direction = Math.floorMod(Math.round(Math.toDegrees(angle) / 10), 36L);
      byDirection
          .computeIfAbsent(direction, key -> new ArrayList<>())
          .add(
              new Glyph(
                  text,
                  left,
                  left + width,
                  baseline,
                  size,
                  typeface.name(),
                  typeface.isBold(),
                  afterSpace));
    }
    afterSpace = false;
  }

  private boolean isNew(String text, float left, float baseline, float width) {
    int x = Math.round(left / Math.max(0.1f, width / 4));
    int y = Math.round(baseline);
    return !imprints.contains(new Imprint(text, width, x - 1, y))
        && !imprints.contains(new Imprint(text, width, x + 1, y))
        && imprints.add(new Imprint(text, width, x, y));
  }
}
