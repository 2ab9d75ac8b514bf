package org.measeval.pipelines.internal;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Bounds the time that one document may take. */
public final class TimeLimit {
  /** The limit where the user sets none: far above what a real paper takes. */
  public static final int DEFAULT_SECONDS = 900;

  /** Readers and models look for an interrupt between steps, and no step should take this long. */
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  private TimeLimit() {}

  /** Works on a thread of its own, which can be left behind if it does not stop when told to. */
  public static <T> T call(Callable<T> job, Duration limit, String threadName)
      throws InterruptedException, ExecutionException, TimeoutException {
    FutureTask<T> work = new FutureTask<>(job);
    Thread thread = new Thread(work, threadName);
    thread.setDaemon(true);
    thread.start();
    try {
      return work.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      work.cancel(true);
      thread.join(TIME_TO_STOP.toMillis());
    }
  }
}
