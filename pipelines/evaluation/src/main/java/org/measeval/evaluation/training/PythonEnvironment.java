package org.measeval.evaluation.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.measeval.engines.internal.model.Manifest;

/**
 * The Python that runs the trainer: the one that {@code MEASEVAL_PYTHON} names, or else a virtual
 * environment with the pinned requirements, which the first use sets up in the user's cache.
 */
public final class PythonEnvironment {
  private static final List<String> INTERPRETERS =
      List.of("python3", "python3.13", "python3.12", "python3.11", "python");
  private static final String IS_SUPPORTED =
      "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))";

  private final Path sources;
  private final String python;

  private PythonEnvironment(Path sources, String python) {
    this.sources = sources;
    this.python = python;
  }

  /** Finds or sets up the environment. */
  public static PythonEnvironment prepare(Consumer<String> progress) throws IOException {
    Path sources = Path.of(System.getProperty("measeval.root", "."), "engines", "training");
    Path requirements = sources.resolve("requirements.txt");
    if (!Files.isRegularFile(requirements)) {
      throw new IOException(
          "The trainer is not in %s. Use the measeval launcher of a source checkout."
              .formatted(sources));
    }
    String given = System.getenv("MEASEVAL_PYTHON");
    boolean own = given == null || given.isBlank();
    return new PythonEnvironment(sources, own ? install(requirements, progress) : given);
  }

  /** Runs a module of the trainer, and passes on each line that it prints. */
  public void run(String module, List<String> arguments, Consumer<String> lines)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(python, "-m", module));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .putAll(
            Map.of(
                "PYTHONPATH",
                sources.toAbsolutePath().toString(),
                // Otherwise a random.py in the working directory would be run in place of Python's.
                "PYTHONSAFEPATH",
                "1",
                "PYTHONUTF8",
                "1",
                // glibc would return every large tensor to the kernel, and fault it in again.
                "MALLOC_MMAP_THRESHOLD_",
                "1073741824",
                "MALLOC_TRIM_THRESHOLD_",
                "4294967296",
                "GLIBC_TUNABLES",
                "glibc.malloc.hugetlb=1"));
    if (execute(builder, lines) != 0) {
      throw new IOException("The trainer stopped, for the reason above. Mend that and run again.");
    }
  }

  private static String install(Path requirements, Consumer<String> progress) throws IOException {
    String pins = Manifest.checksum(Files.readAllBytes(requirements)).substring(0, 12);
    Path home = Files.createDirectories(cache()).resolve("python-" + pins);
    boolean windows = System.getProperty("os.name", "").startsWith("Windows");
    String python = home.resolve(windows ? "Scripts/python.exe" : "bin/python").toString();
    Path complete = home.resolve("complete");
    Path lock = cache().resolve("python.lock");
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      channel.lock();
      if (!Files.exists(complete)) {
        progress.accept("Setting up PyTorch in " + home + ". This downloads some gigabytes, once.");
        ProcessBuilder create =
            new ProcessBuilder(interpreter(), "-P", "-m", "venv", home.toString());
        ProcessBuilder fill =
            new ProcessBuilder(
                python, "-P", "-m", "pip", "install", "-q", "-r", requirements.toString());
        if (execute(create, progress) != 0 || execute(fill, progress) != 0) {
          throw new IOException(
              ("Cannot set up %s, for the reason above. Mend that and run again, or set"
                      + " MEASEVAL_PYTHON to a Python that has the packages in %s.")
                  .formatted(home, requirements));
        }
        Files.createFile(complete);
      }
    }
    return python;
  }

  private static Path cache() {
    String cache = System.getenv("XDG_CACHE_HOME");
    return cache == null || cache.isBlank()
        ? Path.of(System.getProperty("user.home"), ".cache", "measeval")
        : Path.of(cache, "measeval");
  }

  private static String interpreter() throws IOException {
    for (String name : INTERPRETERS) {
      if (isSupported(name)) {
        return name;
      }
    }
    throw new IOException("Training needs Python 3.11 to 3.13. Install one, and put it on PATH.");
  }

  private static boolean isSupported(String interpreter) {
    try {
      return execute(new ProcessBuilder(interpreter, "-c", IS_SUPPORTED), line -> {}) == 0;
    } catch (IOException absent) {
      return false;
    }
  }

  private static int execute(ProcessBuilder builder, Consumer<String> lines) throws IOException {
    Process process = builder.redirectErrorStream(true).start();
    // A trainer that outlived this JVM would go on writing checkpoints under the next run.
    Thread stop = new Thread(process::destroy);
    Runtime.getRuntime().addShutdownHook(stop);
    try (BufferedReader output = process.inputReader(UTF_8)) {
      output.lines().forEach(lines);
      int status = process.waitFor();
      Runtime.getRuntime().removeShutdownHook(stop);
      return status;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for Python");
    } finally {
      process.destroy();
    }
  }
}
