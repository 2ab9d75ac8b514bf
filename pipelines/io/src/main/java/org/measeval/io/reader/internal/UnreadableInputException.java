package org.measeval.io.reader.internal;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.FormatException;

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

  /** Puts a failure of the file system or of a format into the user's words. */
  static UnreadableInputException of(String name, IOException cause) {
    return new UnreadableInputException(name, problemOf(cause), cause);
  }

  private static String problemOf(IOException cause) {
    if (cause instanceof FormatException) {
      return String.valueOf(cause.getMessage());
    }
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder. Check the path.";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission to read it was denied. Check its owner and mode.";
    }
    if (cause instanceof InterruptedIOException || cause instanceof ClosedByInterruptException) {
      return "reading was interrupted. Allow more time, or split the document.";
    }
    return "it cannot be read (" + cause.getMessage() + "). Copy or download it again.";
  }
}
