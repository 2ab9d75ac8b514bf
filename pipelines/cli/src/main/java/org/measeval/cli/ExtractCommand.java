package org.measeval.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.apache.uima.fit.component.NoOpAnnotator;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.io.writer.Format;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.Output;
import org.measeval.pipelines.MeasEvalPipelines;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.internal.EnginePool;
import org.measeval.pipelines.internal.TimeLimit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code extract} command: checks its flags and sets a {@link Batch} up. */
@Command(
    name = "extract",
    description = "Extracts measurements and symbol definitions from papers.",
    sortOptions = false,
    footer = "%nExit status: 0 all done, 1 some inputs failed, 2 wrong usage or set-up.")
final class ExtractCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A file, a folder, or - for standard input.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "F",
      description =
          "table, jsonl, csv, html, xmi, brat, measeval, text or symlink. The default follows the"
              + " extension of --output; else it is table on a terminal, and jsonl otherwise.")
  private @Nullable Format requestedFormat;

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description = "The file or folder to write to (default: standard output).")
  private @Nullable String location;

  @Mixin private PipelineFlags pipeline = new PipelineFlags();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "The cores to use (default: all). Results do not depend on it.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Give a document up after this long (default: ${DEFAULT-VALUE}).")
  private int timeLimit = TimeLimit.DEFAULT_SECONDS;

  @Option(names = "--resume", description = "Go on with a run to the same --output that stopped.")
  private boolean resume;

  @Override
  public Integer call()
      throws IOException,
          ResourceInitializationException,
          InterruptedException,
          ExecutionException {
    if (threads < 1 || timeLimit < 1) {
      throw new UsageException("--threads and --time-limit must be 1 or more.");
    }
    PipelineOptions options = pipeline.options();
    Format format = requestedFormat != null ? requestedFormat : defaultFormat();
    Task task = taskFor(format);
    PrintWriter err = spec.commandLine().getErr();
    Destination destination =
        Destination.of(format, location, Terminal.checked(spec.commandLine().getOut()));
    if (resume && destination.folder() == null) {
      throw new UsageException("--resume needs the --output file or folder of the stopped run.");
    }
    Documents documents = new Documents(arguments, format, destination, err);
    // Threads across documents are the faster kind; only those left over go into the models.
    int workers = Math.min(threads, documents.count());
    int modelThreads = Math.min(threads / workers, Runtime.getRuntime().availableProcessors());
    boolean toTerminal = isStandardOutput() && Terminal.isOutput();
    try (EnginePool engines = startEngines(format, task, options, modelThreads);
        Journal journal = Journal.open(destination, format, pipeline.fingerprint(), resume, err);
        Output output = Output.open(format, task, destination, toTerminal ? Terminal.width() : 0);
        Progress progress = new Progress(documents.count(), !toTerminal, err)) {
      Extractor extractor = new Extractor(engines, output, Duration.ofSeconds(timeLimit));
      Summary summary = new Summary(format, task, progress);
      new Batch(extractor, output, destination, journal).run(documents, workers, summary);
      output.finish();
      journal.discard();
      summary.print(destination);
      return summary.exitStatus();
    }
  }

  private EnginePool startEngines(
      Format format, Task task, PipelineOptions options, int modelThreads)
      throws ResourceInitializationException {
    if (format == Format.TEXT) {
      return new EnginePool(AnalysisEngineFactory.createEngineDescription(NoOpAnnotator.class));
    }
    ModelPreloader preloader = pipeline.preload(task, modelThreads);
    try {
      return new EnginePool(MeasEvalPipelines.of(task, options.withThreads(modelThreads)));
    } finally {
      preloader.close();
    }
  }

  /** The two corpus formats each have room for one task, so the other need not run. */
  private Task taskFor(Format format) {
    Task task = pipeline.task();
    if ((format == Format.MEASEVAL && !task.hasMeasurements())
        || (format == Format.SYMLINK && !task.hasSymbols())) {
      throw new UsageException("This --format has no room for what this --task finds. Change one.");
    }
    return switch (format) {
      case MEASEVAL -> Task.MEASUREMENTS;
      case SYMLINK -> Task.SYMBOLS;
      default -> task;
    };
  }

  private boolean isStandardOutput() {
    return location == null || location.equals("-");
  }

  private Format defaultFormat() {
    if (location == null || isStandardOutput()) {
      return Terminal.isOutput() ? Format.TABLE : Format.JSONL;
    }
    return switch (location.substring(location.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "csv" -> Format.CSV;
      case "html", "htm" -> Format.HTML;
      default -> Format.JSONL;
    };
  }
}
