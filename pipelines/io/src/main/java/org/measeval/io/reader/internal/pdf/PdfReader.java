package org.measeval.io.reader.internal.pdf;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.FormatException;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.ProseWriter;

/** Reads the text layer of a PDF. */
public final class PdfReader {
  private static final String OCR = "Run OCR on it first, for example with ocrmypdf";

  /** A scan may carry a stamp or a page number as text, but no more than this on a page. */
  private static final int STAMP_LENGTH = 150;

  private final ProseWriter prose = new ProseWriter();
  private final Layout layout = prose.layout();
  private final List<List<Line>> pages = new ArrayList<>();
  private int glyphCount;
  private int unmapped;
  private int imagePages;
  private int damagedPages;
  private @Nullable String statedTitle;

  private PdfReader() {}

  /** Reads a PDF, and closes the source. */
  public static Document read(RandomAccessRead source) throws IOException {
    PdfReader reader = new PdfReader();
    try (source;
        PDDocument pdf = Loader.loadPDF(source)) {
      if (!pdf.getCurrentAccessPermission().canExtractContent()) {
        throw new FormatException(
            "the PDF is encrypted, and does not permit copying its text. Ask for an open copy.");
      }
      reader.collect(pdf);
    } catch (InvalidPasswordException e) {
      throw new FormatException("the PDF is encrypted. Save a copy without the password.", e);
    } catch (FormatException | InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      // An interrupt closes the file, which PDFBox takes for damage.
      Limit.checkTime();
      throw new FormatException("the PDF is damaged or cut off. Download or save it again.", e);
    }
    return reader.write();
  }

  private void collect(PDDocument pdf) throws IOException {
    Limit.PAGES.check(pdf.getNumberOfPages());
    GlyphCollector collector = new GlyphCollector();
    for (PDPage page : pdf.getPages()) {
      List<Glyph> glyphs = glyphsOf(page, collector);
      glyphCount += glyphs.size();
      Limit.CHARACTERS.check(glyphCount);
      unmapped += (int) glyphs.stream().filter(g -> g.text().equals(Glyph.UNMAPPED)).count();
      if (glyphs.size() < STAMP_LENGTH && collector.sawFullPageImage()) {
        imagePages++;
      }
      pages.add(LineFinder.linesOf(glyphs, pages.size() + 1));
    }
    checkTextLayer();
    statedTitle = pdf.getDocumentInformation().getTitle();
    layout.offerDoi(pdf.getDocumentInformation().getCustomMetadataValue("doi"));
    layout.offerDoi(pdf.getDocumentInformation().getSubject());
    layout.offerDoi(
        ReadingOrder.of(pages.get(0)).stream()
            .map(line -> line.text().matches("(?s).*[-/]") ? line.text() : line.text() + " ")
            .collect(Collectors.joining()));
  }

  private List<Glyph> glyphsOf(PDPage page, GlyphCollector collector) throws IOException {
    try {
      return collector.glyphsOf(page);
    } catch (FormatException | InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      damagedPages++;
      layout.warn("Skipped page " + (pages.size() + 1) + ", which is damaged.");
      return List.of();
    }
  }

  private void checkTextLayer() throws IOException {
    if (damagedPages == pages.size()) {
      throw new IOException("No page could be read.");
    }
    if (glyphCount == 0 || imagePages == pages.size()) {
      throw new FormatException(
          "the PDF has no text layer, so it is probably scanned. " + OCR + ".");
    }
    if (2 * unmapped > glyphCount) {
      throw new FormatException(
          "the PDF's fonts do not say which characters they draw. " + OCR + " --force-ocr.");
    }
    if (imagePages > 0) {
      layout.warn(
          "Skipped " + Layout.count(imagePages, "page") + " without text, perhaps scanned.");
    }
    if (unmapped > 0) {
      layout.warn(
          "Found "
              + Layout.count(unmapped, "unmapped glyph")
              + ", shown as "
              + Glyph.UNMAPPED
              + ".");
    }
  }

  private Document write() throws IOException {
    RunningHeads heads = new RunningHeads(pages);
    List<Line> lines = new ArrayList<>();
    for (List<Line> page : pages) {
      lines.addAll(ReadingOrder.of(heads.strip(page)));
    }
    BlockFinder finder = new BlockFinder(lines);
    List<Block> blocks = finder.blocksOf(lines);
    BlockClassifier classifier = new BlockClassifier(blocks, finder.bodySize(), finder.bodyFont());
    BlockWriter writer = new BlockWriter(prose, new Hyphenation(lines));
    for (int i = 0; i < blocks.size(); i++) {
      Limit.checkTime();
      writer.write(blocks.get(i), classifier.classify(i));
    }
    writer.endParagraph();
    // The metadata comes last, as it often holds a file name.
    if (statedTitle != null && statedTitle.contains(" ") && !statedTitle.matches(".*\\.\\w{3,4}")) {
      layout.offerTitle(statedTitle);
    }
    return prose.finish();
  }
}
