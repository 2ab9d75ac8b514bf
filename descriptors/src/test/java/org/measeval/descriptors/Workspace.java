package org.measeval.descriptors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scratch folder in which tests run other programs. */
record Workspace(Path folder) {
  static final Path ROOT = Path.of(System.getProperty("measeval.root"));
  static final Path DESCRIPTORS =
      ROOT.resolve("descriptors/src/main/resources/org/measeval/descriptors");
  static final Path TARGET = ROOT.resolve("descriptors/target");

  /** A text with a measurement and a symbol that any usable model finds. */
  static final String PAPER =
      "The thickness of the film was 120 nm. The mass is $m = \\rho V$, where $\\rho$ is the"
          + " density and $V$ is the volume.";

  /** The entries of the tests' class path whose path matches a pattern. */
  static String classPath(String pattern) {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.matches(pattern))
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Copies a folder of the repository, with all that it holds. */
  void copy(String source, String target) throws IOException {
    Path from = ROOT.resolve(source);
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(target).resolve(from.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  /** Runs a new JVM, and returns what it printed. */
  String java(String classPath, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classPath));
    command.addAll(List.of(arguments));
    return run(command);
  }

  /** Runs a command that must succeed, and returns what it printed. */
  String run(List<String> command) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(folder, "errors", ".log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(errors.toFile())
            .start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    int status = process.waitFor();
    String log = new String(Files.readAllBytes(errors), StandardCharsets.UTF_8);
    assertThat(status).as("%s%n%s%n%s", command.get(0), output, log).isZero();
    return output;
  }
}
