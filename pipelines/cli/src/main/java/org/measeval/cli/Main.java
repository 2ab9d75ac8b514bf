package org.measeval.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Objects;
import org.measeval.pipelines.internal.Failures;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The entry point of the {@code measeval} command.
 *
 * <p>A subcommand prints through its {@link CommandLine#getOut()} and {@link CommandLine#getErr()},
 * and returns an {@link ExitStatus}. Whatever it throws is reported in one line, with status 2.
 */
@Command(
    name = "measeval",
    description = "Extracts measurements and symbol definitions from scientific papers.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    subcommands = {
      ExtractCommand.class,
      EvaluateCommand.class,
      TrainCommand.class,
      CalibrateCommand.class,
      BenchmarkCommand.class,
      HelpCommand.class,
    })
public final class Main {
  private Main() {}

  /** Runs the command and exits with its status. */
  public static void main(String[] args) {
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setErr(err);
    // Whatever a library prints must not end up among the results.
    System.setOut(err);
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    System.exit(run(out, new PrintWriter(err, true, UTF_8), args));
  }

  /** Runs the command with these two streams, and returns its exit status. */
  static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return new CommandLine(new Main())
          .setOut(out)
          .setErr(err)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExpandAtFiles(false)
          .setParameterExceptionHandler((wrong, ignored) -> reportUsage(wrong, err))
          .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err))
          .execute(args);
    } catch (OutOfMemoryError | LinkageError failure) {
      return report(failure, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int reportUsage(ParameterException wrong, PrintWriter err) {
    err.println("measeval: " + wrong.getMessage());
    UnmatchedArgumentException.printSuggestions(wrong, err);
    err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.WRONG_USAGE_OR_SET_UP;
  }

  private static int report(Throwable failure, PrintWriter err) {
    err.println("measeval: " + Failures.describe(failure));
    if (Boolean.getBoolean("measeval.debug")) {
      failure.printStackTrace(err);
    }
    return ExitStatus.WRONG_USAGE_OR_SET_UP;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"measeval " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
