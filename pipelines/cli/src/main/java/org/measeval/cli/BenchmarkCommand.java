package org.measeval.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.evaluation.benchmark.Baseline;
import org.measeval.evaluation.benchmark.Benchmark;
import org.measeval.io.reader.internal.Input;
import org.measeval.pipelines.MeasEvalPipelines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code measeval benchmark}. */
@Command(
    name = "benchmark",
    description = "Times extraction beside a BERT-base baseline.",
    sortOptions = false)
final class BenchmarkCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A file or a folder of papers.")
  private List<String> inputs = new ArrayList<>();

  @Mixin private PipelineFlags pipeline = new PipelineFlags();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "The cores for the product and the baseline alike (default: all).")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--baseline-encoder",
      paramLabel = "NAME_OR_DIR",
      description = "The baseline's encoder (default: ${DEFAULT-VALUE}).")
  private String baselineEncoder = "google-bert/bert-base-cased";

  @Option(
      names = "--baseline-batches",
      paramLabel = "N",
      description = "How many of its batches to time (default: ${DEFAULT-VALUE}).")
  private int baselineBatches = 48;

  @Option(names = "--no-baseline", description = "Time the product alone, which needs no Python.")
  private boolean noBaseline;

  @Override
  public Integer call()
      throws IOException,
          InterruptedException,
          ExecutionException,
          ResourceInitializationException {
    if (threads < 1 || baselineBatches < 1) {
      throw new UsageException("--threads and --baseline-batches must be 1 or more.");
    }
    if (inputs.contains(Input.STANDARD_INPUT)) {
      throw new UsageException("The benchmark reads its inputs twice. Give files, not -.");
    }
    if (!noBaseline && !pipeline.task().hasMeasurements()) {
      throw new UsageException("The baseline extracts only measurements. Add --no-baseline.");
    }
    Benchmark benchmark =
        new Benchmark(
            extractCommand(),
            MeasEvalPipelines.of(pipeline.task(), pipeline.options().withThreads(1)),
            threads,
            noBaseline ? null : new Baseline(baselineEncoder, baselineBatches));
    spec.commandLine().getOut().print(benchmark.run(inputs, spec.commandLine().getErr()::println));
    return ExitStatus.DONE;
  }

  /** Starts {@code extract} in a JVM like this one, with the pipeline's flags. */
  private List<String> extractCommand() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(argument -> !argument.endsWith(".terminal=true"))
        .forEach(command::add);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("extract", "--format=jsonl", "--threads=" + threads));
    for (OptionSpec flag : CommandSpec.forAnnotatedObject(new PipelineFlags()).options()) {
      String name = flag.longestName();
      spec.findOption(name).stringValues().forEach(value -> command.add(name + "=" + value));
    }
    command.add("--");
    return command;
  }
}
