package org.measeval.io.reader.internal.document;

import java.io.InterruptedIOException;
import java.util.Locale;

/** The bounds on one document. Each lies well above real papers, and keeps a batch running. */
public enum Limit {
  PDF_BYTES(200_000_000, "bytes", "Split the PDF, or save it with smaller images."),
  XMI_BYTES(200_000_000, "bytes", "Split the document, or export fewer layers."),
  TEXT_BYTES(50_000_000, "bytes", "Split it, or give JSON Lines with one paper a line."),
  CHARACTERS(5_000_000, "characters of text", "Split it into shorter documents."),
  PAGES(2_000, "pages", "Split the PDF into its papers or chapters."),
  PAGE_GLYPHS(200_000, "glyphs on one page", "Remove that page, or turn its plots into images."),
  ELEMENT_DEPTH(400, "levels of nested elements", "Close its open elements."),
  INCLUDE_DEPTH(20, "levels of \\input", "Put the innermost files into their parents."),
  INCLUDES(2_000, "\\input commands", "Join the parts into fewer files.");

  private final int maximum;
  private final String unit;
  private final String remedy;

  Limit(int maximum, String unit, String remedy) {
    this.maximum = maximum;
    this.unit = unit;
    this.remedy = remedy;
  }

  /** The largest amount that is read. */
  public int maximum() {
    return maximum;
  }

  /** Refuses an amount above the limit, and notices a time limit that has run out. */
  public void check(long amount) throws FormatException, InterruptedIOException {
    checkTime();
    if (amount > maximum) {
      throw exceeded();
    }
  }

  /** The refusal for a document above the limit. */
  public FormatException exceeded() {
    return new FormatException(
        String.format(
            Locale.ROOT, "it has more than %,d %s, which is the limit. %s", maximum, unit, remedy));
  }

  /** Stops a long loop once the thread is interrupted, which is how time limits are enforced. */
  public static void checkTime() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException();
    }
  }
}
