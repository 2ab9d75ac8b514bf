package org.measeval.io.writer;

/** The formats in which results are written. */
public enum Format {
  /** Aligned columns, for reading. */
  TABLE,
  /** One line of JSON for each document. */
  JSONL,
  /** A row for each measurement, and in a second file one for each symbol definition. */
  CSV,
  /** A report that needs no network. */
  HTML,
  /** The whole CAS of each document, with one {@code TypeSystem.xml}. */
  XMI,
  /** A {@code .txt} and an {@code .ann} file for each document, with {@code annotation.conf}. */
  BRAT,
  /** A SemEval-2021 Task 8 TSV file for each document. */
  MEASEVAL,
  /** The text of each document, which all offsets index. */
  TEXT,
  /** The SemEval-2022 Task 12 JSON files that were read, with the predicted labels. */
  SYMLINK
}
