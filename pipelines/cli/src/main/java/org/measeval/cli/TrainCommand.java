package org.measeval.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.uima.UIMAException;
import org.jspecify.annotations.Nullable;
import org.measeval.evaluation.training.MeasurementTraining;
import org.measeval.evaluation.training.SymbolTraining;
import org.measeval.evaluation.training.TrainingRequest;
import org.measeval.evaluation.training.TrainingRun;
import org.measeval.evaluation.training.TrainingTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code measeval train}. */
@Command(
    name = "train",
    description = "Trains a model bundle. Run it again after an interruption, and it resumes.",
    sortOptions = false)
final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--task",
      required = true,
      paramLabel = "TASK",
      description = "measurements or symbols.")
  private String task;

  @Option(
      names = "--corpus",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = "Labelled corpora, in the MeasEval or the Symlink format.")
  private List<Path> corpora;

  @Option(
      names = "--encoder",
      required = true,
      paramLabel = "NAME_OR_DIR",
      description = "A BERT- or RoBERTa-family model on Hugging Face, or a folder with one.")
  private String encoder;

  @Option(names = "--output", required = true, paramLabel = "DIR", description = "For the bundle.")
  private Path output;

  @Option(
      names = "--work",
      paramLabel = "DIR",
      description = "For instances and checkpoints. Default: the output's name with .work added.")
  private @Nullable Path work;

  @Option(
      names = "--set",
      paramLabel = "NAME=NUMBER",
      description = "Changes a setting, such as epochs=4 or learningRate=5e-5.")
  private Map<String, Double> settings = new LinkedHashMap<>();

  @Option(
      names = "--teacher",
      arity = "1..*",
      paramLabel = "DIR",
      description = "Measurement bundles that label the --unlabelled papers for the new model.")
  private List<Path> teachers = new ArrayList<>();

  @Option(
      names = "--unlabelled",
      arity = "1..*",
      paramLabel = "PATH",
      description = "Papers for the teachers to label, in any format that extract reads.")
  private List<Path> unlabelled = new ArrayList<>();

  @Option(
      names = "--start-from",
      paramLabel = "DIR",
      description = "The work folder of an earlier run, to start from its weights.")
  private @Nullable Path startFrom;

  @Option(names = "--fp32", description = "Writes the graphs in full precision instead of int8.")
  private boolean fullPrecision;

  @Option(names = "--threads", paramLabel = "N", description = "CPU threads. Default: all cores.")
  private int threads;

  @Override
  public Integer call() throws IOException, UIMAException {
    if (teachers.isEmpty() != unlabelled.isEmpty()) {
      throw new UsageException("--teacher and --unlabelled go together. Give both or neither.");
    }
    if (threads < 0) {
      throw new UsageException("--threads must not be negative.");
    }
    Path workFolder = work != null ? work : Path.of(output.toAbsolutePath().normalize() + ".work");
    TrainingRequest request =
        new TrainingRequest(
            corpora,
            encoder,
            output,
            workFolder,
            teachers,
            unlabelled,
            startFrom,
            settings,
            threads,
            fullPrecision);
    PrintWriter err = spec.commandLine().getErr();
    new TrainingRun(trainingTask(), request, err::println).run();
    return ExitStatus.DONE;
  }

  private TrainingTask trainingTask() {
    return switch (task) {
      case "measurements" -> new MeasurementTraining();
      case "symbols" -> new SymbolTraining();
      default -> throw new UsageException("--task must be measurements or symbols, not " + task);
    };
  }
}
