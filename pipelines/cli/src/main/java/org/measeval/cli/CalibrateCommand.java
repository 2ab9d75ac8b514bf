package org.measeval.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.measeval.evaluation.calibration.ConfidenceStudy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code measeval calibrate}. */
@Command(name = "calibrate", description = "Shows how often a bundle is right at each confidence.")
final class CalibrateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--model", required = true, paramLabel = "DIR", description = "The bundle.")
  private String model;

  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "PATH",
      description = "A MeasEval or Symlink corpus that the bundle has not learned from.")
  private Path corpus;

  @Override
  public Integer call() throws IOException {
    spec.commandLine().getOut().print(ConfidenceStudy.report(model, corpus));
    return ExitStatus.DONE;
  }
}
