package org.measeval.cli;

import static org.measeval.io.writer.internal.Wording.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.measeval.io.writer.Format;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.DocumentName;
import org.measeval.pipelines.Task;

/** Tells the user of each warning and failure as it comes, and of the whole run at its end. */
final class Summary {
  private final Format format;
  private final Task task;
  private final Progress progress;
  private final long start = System.nanoTime();
  private int documents;
  private int failures;
  private long measurements;
  private long symbols;
  private long warnings;

  Summary(Format format, Task task, Progress progress) {
    this.format = format;
    this.task = task;
    this.progress = progress;
  }

  void add(DocumentName name, Outcome outcome) {
    documents++;
    measurements += outcome.measurements();
    symbols += outcome.symbols();
    warnings += outcome.warnings().size();
    outcome.warnings().forEach(warning -> warn(name, warning));
    if (name.renamed() && !outcome.files().isEmpty()) {
      warn(name, "written as " + outcome.files().get(0) + ", as another input has its name.");
    }
    if (outcome.error() != null) {
      failures++;
      progress.say("failed: " + outcome.error());
    }
    progress.step();
  }

  void print(Destination destination) {
    progress.close();
    List<String> counts = new ArrayList<>();
    if (format != Format.TEXT && task.hasMeasurements()) {
      counts.add(count(measurements, "measurement"));
    }
    if (format != Format.TEXT && task.hasSymbols()) {
      counts.add(count(symbols, "symbol"));
    }
    if (warnings > 0) {
      counts.add(count(warnings, "warning"));
    }
    counts.add(failures + " failed");
    progress.say(
        String.format(
            Locale.ROOT,
            "%s in %.1f s: %s.%s",
            count(documents, "document"),
            (System.nanoTime() - start) / 1e9,
            String.join(", ", counts),
            whereabouts(destination)));
  }

  int exitStatus() {
    return failures == 0 ? ExitStatus.DONE : ExitStatus.SOME_INPUTS_FAILED;
  }

  private String whereabouts(Destination destination) {
    boolean twoSheets = format == Format.CSV && task == Task.ALL;
    if (destination.folder() == null) {
      return twoSheets && symbols > 0 ? " For the symbols, add --output or --task symbols." : "";
    }
    return " Results are in "
        + Objects.requireNonNullElse(destination.mainFile(), destination.folder())
        + (twoSheets ? " and " + destination.besideMain(Destination.SYMBOLS_SUFFIX) : "");
  }

  private void warn(DocumentName name, String warning) {
    progress.say("warning: " + name.name() + ": " + warning);
  }
}
