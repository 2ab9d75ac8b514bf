package org.measeval.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** What the standard streams are. Java cannot tell for each alone, so the launcher says. */
final class Terminal {
  private static final int USUAL_WIDTH = 100;

  private Terminal() {}

  static boolean isOutput() {
    return Boolean.getBoolean("measeval.stdout.terminal");
  }

  static boolean isError() {
    return Boolean.getBoolean("measeval.stderr.terminal");
  }

  static int width() {
    int columns = Integer.getInteger("measeval.columns", 0);
    return columns > 0 ? columns : USUAL_WIDTH;
  }

  /** A PrintWriter hides its failures, and the run would go on for a closed pipe or a full disk. */
  static Writer checked(PrintWriter stream) {
    return new FilterWriter(stream) {
      @Override
      public void flush() throws IOException {
        if (stream.checkError()) {
          throw new IOException("the pipe is closed or the disk is full.");
        }
      }
    };
  }
}
