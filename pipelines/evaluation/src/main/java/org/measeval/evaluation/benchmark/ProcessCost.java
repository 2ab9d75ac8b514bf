package org.measeval.evaluation.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a process took from its start to its exit.
 *
 * @param seconds the wall-clock time
 * @param cpuSeconds the time of all its threads on a core
 * @param peakBytes its greatest resident size; 0 on systems other than Linux
 */
record ProcessCost(double seconds, double cpuSeconds, long peakBytes) {
  private static final int POLL_MILLIS = 25;
  private static final Pattern HIGH_WATER_MARK = Pattern.compile("VmHWM:\\s+(\\d+) kB");

  /** Runs a command that must succeed, discards its output, and keeps its messages in the log. */
  static ProcessCost of(List<String> command, Path log) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(log.toFile())
            .start();
    long peakBytes = 0;
    Duration cpu = Duration.ZERO;
    try {
      // Both figures only grow, and vanish with the process, so the last reading stands.
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        peakBytes = Math.max(peakBytes, peakBytes(process));
        cpu = process.info().totalCpuDuration().orElse(cpu);
      }
    } finally {
      process.destroy();
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(
          "The run to be timed failed:\n" + new String(Files.readAllBytes(log), UTF_8).strip());
    }
    return new ProcessCost(seconds, cpu.toMillis() / 1e3, peakBytes);
  }

  private static long peakBytes(Process process) {
    try {
      Path status = Path.of("/proc", Long.toString(process.pid()), "status");
      Matcher mark = HIGH_WATER_MARK.matcher(Files.readString(status));
      return mark.find() ? 1024 * Long.parseLong(mark.group(1)) : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
