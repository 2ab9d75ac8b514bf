package org.measeval.io.reader.internal;

import java.nio.file.Path;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;

/** One document, cheap to hold until it is read. Different inputs may be read at the same time. */
public interface Input {

  /** The name of standard input, as an argument and in results. */
  String STANDARD_INPUT = "-";

  /** The path as the user gave it, or the id of a record. */
  String name();

  /** The file that holds the document, if there is one. Records share theirs. */
  @Nullable Path file();

  /** Whether this is one of several documents in a file: a JSON line or a Symlink paragraph. */
  boolean isRecord();

  /** Fills an empty CAS with the text, its metadata and its structure. */
  void read(JCas jcas) throws UnreadableInputException;
}
