package org.measeval.io.reader.internal.document;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Content that cannot be read. The message gives cause and remedy; the caller adds the file. */
public final class FormatException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Reports a problem in words that follow the file's name. */
  public FormatException(String problem) {
    this(problem, null);
  }

  /** Reports a problem that a library found. */
  public FormatException(String problem, @Nullable Throwable cause) {
    super(problem, cause);
  }
}
