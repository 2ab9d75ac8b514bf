package org.measeval.io.corpus.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A corpus file that cannot be used. The message is written for the user. */
public final class CorpusException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Names the file, then says what is wrong with it and what to do. */
  public CorpusException(Path file, String problem) {
    this(file, problem, null);
  }

  CorpusException(Path file, String problem, @Nullable Throwable cause) {
    super(file + ": " + problem, cause);
  }
}
