package org.measeval.io.reader.internal.markup;

/** What an element means to a reader of prose, whichever vocabulary names it. */
enum Role {
  /** Not part of the paper's prose: metadata, references, scripts, navigation. */
  IGNORED,
  INLINE,
  BLOCK,
  LINE_BREAK,
  SECTION,
  HEADING,
  TITLE,
  ABSTRACT,
  /** A figure, table or footnote. It waits for the end of the paragraph that holds it. */
  FLOAT,
  CAPTION,
  /** A number such as "Figure 2", shown but not mined. */
  LABEL,
  TABLE,
  SUPERSCRIPT,
  SUBSCRIPT,
  CITATION,
  VERBATIM,
  INLINE_FORMULA,
  DISPLAY_FORMULA
}
