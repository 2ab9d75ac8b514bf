package org.measeval.io.reader.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An input cannot be read. The message, meant for the user, names file, cause and remedy. */
public final class UnreadableInputException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Reports a problem, which is a sentence or two with the cause and the remedy. */
  public UnreadableInputException(String name, String problem) {
    this(name, problem, null);
  }

  /** Reports a problem that a library found. */
  public UnreadableInputException(String name, String problem, @Nullable Throwable cause) {
    super(name + ": " + problem, cause);
  }
}
