package org.measeval.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.measeval.evaluation.calibration.ConfidenceStudy;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code measeval calibrate}. */
@Command(
    name = "calibrate",
    description = "Shows how often a measurement bundle is right at each confidence.")
final class CalibrateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--model", required = true, paramLabel = "DIR", description = "The bundle.")
  private String model;

  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "DIR",
      description = "A MeasEval corpus that the bundle has not learned from.")
  private Path corpus;

  @Override
  public Integer call() throws IOException {
    String report = new ConfidenceStudy(model, MeasEvalCorpus.read(corpus)).report();
    spec.commandLine().getOut().print(report);
    return ExitStatus.DONE;
  }
}
