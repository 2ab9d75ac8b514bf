package org.measeval.io.reader.internal.document;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/** What a reader learns about a document beside its text. */
public final class Layout {
  private final Outline outline = new Outline();
  private final List<Span> paragraphs = new ArrayList<>();
  private final List<Skipped> skipped = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private int tables;
  private @Nullable String doi;
  private @Nullable String title;

  /** Why a stretch of text is not prose. */
  public enum Reason {
    CITATION,
    FORMULA,
    MARKUP,
    REFERENCES,
    TABLE,
    VERBATIM;

    /** The name in the CAS. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Text that is not mined.
   *
   * @param span the text
   * @param reason what it is
   */
  public record Skipped(Span span, Reason reason) {}

  /** Where the text came from. */
  public Outline outline() {
    return outline;
  }

  /** Adds a paragraph. A document without any is divided by the pipeline. */
  public void addParagraph(Span span) {
    paragraphs.add(span);
  }

  /** The paragraphs in the order of adding. */
  public List<Span> paragraphs() {
    return List.copyOf(paragraphs);
  }

  /** Keeps a stretch of text from being mined. */
  public void skip(Span span, Reason reason) {
    skipped.add(new Skipped(span, reason));
  }

  /** The text that is not mined. */
  public List<Skipped> skipped() {
    return List.copyOf(skipped);
  }

  /** Counts a table that was not read. */
  public void countTable() {
    tables++;
  }

  /** Tells the user, once, of something that was left out. */
  public void warn(String message) {
    warnings.add(message);
  }

  /** All that the user should be told. */
  public List<String> warnings() {
    List<String> all = new ArrayList<>(warnings);
    if (tables > 0) {
      all.add("Skipped " + count(tables, "table") + ".");
    }
    return all;
  }

  /** A number with its noun, for a message. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Takes the DOI in a text, unless one is known already. */
  public void offerDoi(@Nullable String text) {
    if (doi == null && text != null) {
      doi = Conventions.doiIn(text);
    }
  }

  /** The paper's DOI, if known. */
  public @Nullable String doi() {
    return doi;
  }

  /** Takes a title, unless one is known already. */
  public void offerTitle(@Nullable String text) {
    if (title == null && text != null && !text.isBlank()) {
      title = text.strip().replaceAll("\\s+", " ");
    }
  }

  /** The paper's title, if known. */
  public @Nullable String title() {
    return title;
  }
}
