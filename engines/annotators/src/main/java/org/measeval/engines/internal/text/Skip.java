package org.measeval.engines.internal.text;

import org.measeval.engines.internal.Span;

/**
 * A stretch of text that is not prose.
 *
 * @param span where it is
 * @param reason one of the constants here, or a reader's or host's own word
 */
public record Skip(Span span, String reason) {
  public static final String COMMENT = "comment";
  public static final String PREAMBLE = "preamble";
  public static final String VERBATIM = "verbatim";
  public static final String MARKUP = "markup";
  public static final String CITATION = "citation";
  public static final String REFERENCES = "references";
  public static final String TABLE = "table";

  /** Whether no sentence can run across it. */
  boolean isBlock() {
    return reason.equals(PREAMBLE) || reason.equals(REFERENCES) || reason.equals(TABLE);
  }
}
