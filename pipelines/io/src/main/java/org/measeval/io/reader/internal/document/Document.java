package org.measeval.io.reader.internal.document;

import org.jspecify.annotations.Nullable;

/**
 * A document that has been read.
 *
 * @param text what the pipeline analyses, and offsets index
 * @param markup {@link #LATEX} or {@link #PLAIN}; null leaves it to the pipeline
 * @param layout what else is known
 */
public record Document(String text, @Nullable String markup, Layout layout) {
  /** The markup of a LaTeX source, where {@code %} starts a comment. */
  public static final String LATEX = "latex";

  /** The markup of all other text, which may still hold inline math. */
  public static final String PLAIN = "plain";

  /** A document whose text is the whole of a file, so that its lines are the file's. */
  public static Document ofFile(String text, @Nullable String markup) {
    Layout layout = new Layout();
    layout.outline().origin(0, null, 1);
    return new Document(text, markup, layout);
  }
}
