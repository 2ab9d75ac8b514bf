package org.measeval.io.reader;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.util.Matrix;

/** Sets small PDFs for tests. Positions are points from the top left; ^ switches superscript. */
final class Typesetter {
  private final PDDocument pdf = new PDDocument();
  private final PDFont roman = new PDType1Font(FontName.TIMES_ROMAN);
  private final PDFont bold = new PDType1Font(FontName.TIMES_BOLD);

  Typesetter page() {
    pdf.addPage(new PDPage());
    return this;
  }

  Typesetter text(float x, float y, String... lines) throws IOException {
    for (int i = 0; i < lines.length; i++) {
      line(roman, 10, x, y + 12 * i, lines[i]);
    }
    return this;
  }

  Typesetter sized(float size, float x, float y, String text) throws IOException {
    return line(roman, size, x, y, text);
  }

  Typesetter heading(float x, float y, String text) throws IOException {
    return line(bold, 10, x, y, text);
  }

  Typesetter sideways(String text) throws IOException {
    try (PDPageContentStream out = draw()) {
      out.beginText();
      out.setFont(roman, 20);
      out.setTextMatrix(Matrix.getRotateInstance(Math.PI / 2, 30, 500));
      out.showText(text);
      out.endText();
    }
    return this;
  }

  Typesetter scan() throws IOException {
    BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
    try (PDPageContentStream out = draw()) {
      out.drawImage(LosslessFactory.createFromImage(pdf, image), 0, 0, 612, 792);
    }
    return this;
  }

  /** Takes the meaning from one code of the roman font, as badly made PDFs do. */
  Typesetter unmap(char code) {
    COSDictionary encoding = new COSDictionary();
    encoding.setItem(COSName.BASE_ENCODING, COSName.WIN_ANSI_ENCODING);
    encoding.setItem(
        COSName.DIFFERENCES,
        new COSArray(List.of(COSInteger.get(code), COSName.getPDFName("H11002"))));
    roman.getCOSObject().setItem(COSName.ENCODING, encoding);
    return this;
  }

  Typesetter encrypt(String password, boolean copying) throws IOException {
    AccessPermission permission = new AccessPermission();
    permission.setCanExtractContent(copying);
    pdf.protect(new StandardProtectionPolicy("owner", password, permission));
    return this;
  }

  Reading read() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (pdf) {
      pdf.save(bytes);
    }
    return Reading.of("a.pdf", bytes.toByteArray());
  }

  private Typesetter line(PDFont font, float size, float x, float y, String text)
      throws IOException {
    try (PDPageContentStream out = draw()) {
      out.beginText();
      out.newLineAtOffset(x, 792 - y);
      boolean raised = false;
      for (String part : text.split("\\^", -1)) {
        out.setFont(font, raised ? 0.7f * size : size);
        out.setTextRise(raised ? 0.35f * size : 0);
        out.showText(part);
        raised = !raised;
      }
      out.endText();
    }
    return this;
  }

  private PDPageContentStream draw() throws IOException {
    PDPage page = pdf.getPage(pdf.getNumberOfPages() - 1);
    return new PDPageContentStream(pdf, page, PDPageContentStream.AppendMode.APPEND, false);
  }
}
