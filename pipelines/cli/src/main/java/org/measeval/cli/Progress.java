package org.measeval.cli;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.measeval.io.writer.internal.Wording;

/** Standard error during a run: a bar with the rate and the time left, and messages above it. */
final class Progress implements AutoCloseable {
  private static final Duration REDRAW = Duration.ofMillis(500);

  /** A log gets the bar as a line now and then, and a short run none at all. */
  private static final Duration LOG_INTERVAL = Duration.ofSeconds(30);

  private static final int MAX_BAR_WIDTH = 100;
  private static final String CLEAR_LINE = "\r\u001B[K";

  private final PrintWriter err;
  private final @Nullable ProgressBar bar;
  private boolean drawn;
  private volatile boolean closed;
  private long lastLogged = System.nanoTime();

  Progress(int documents, boolean wanted, PrintWriter err) {
    this.err = err;
    int width = Math.min(Terminal.width() - 1, MAX_BAR_WIDTH);
    bar =
        !wanted || documents < 2
            ? null
            : new ProgressBarBuilder()
                .setInitialMax(documents)
                .setStyle(ProgressBarStyle.ASCII)
                .setUnit(" docs", 1)
                .showSpeed()
                .continuousUpdate()
                .setUpdateIntervalMillis((int) REDRAW.toMillis())
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, width))
                .build();
  }

  void step() {
    if (bar != null) {
      bar.step();
    }
  }

  synchronized void say(String message) {
    erase();
    err.println(Wording.oneLine(message));
    err.flush();
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      if (bar != null) {
        bar.close();
      }
      erase();
    }
  }

  private synchronized void draw(String line) {
    if (closed) {
      return;
    }
    if (Terminal.isError()) {
      err.print(CLEAR_LINE + line);
      drawn = true;
    } else if (System.nanoTime() - lastLogged >= LOG_INTERVAL.toNanos()) {
      err.println(line.strip());
      lastLogged = System.nanoTime();
    }
    err.flush();
  }

  private synchronized void erase() {
    if (drawn) {
      err.print(CLEAR_LINE);
      drawn = false;
    }
  }
}
