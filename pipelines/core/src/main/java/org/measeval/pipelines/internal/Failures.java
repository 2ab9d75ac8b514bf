package org.measeval.pipelines.internal;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.concurrent.ExecutionException;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMARuntimeException;

/** Words a failure for the user, in one message and without a stack trace. */
public final class Failures {
  private Failures() {}

  /** The message of the outermost exception that does more than wrap another. */
  public static String describe(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && onlyWraps(cause, cause.getCause())) {
      cause = cause.getCause();
    }
    String message = cause.getMessage();
    if (cause instanceof OutOfMemoryError) {
      return "Out of memory. Use fewer --threads, or allow more, as in JAVA_OPTS=-Xmx4g.";
    } else if (cause instanceof NoSuchFileException) {
      return message + ": no such file or folder.";
    } else if (cause instanceof AccessDeniedException) {
      return message + ": permission denied.";
    } else if (cause instanceof FileAlreadyExistsException
        || cause instanceof NotDirectoryException) {
      return message + ": a file stands where a folder is needed.";
    }
    return message == null || message.isBlank() ? cause.toString() : message;
  }

  private static boolean onlyWraps(Throwable outer, Throwable inner) {
    return outer instanceof UIMAException
        || outer instanceof UIMARuntimeException
        || outer instanceof UncheckedIOException
        || outer instanceof ExecutionException
        || outer.getMessage() == null
        || inner.toString().equals(outer.getMessage());
  }
}
