package org.measeval.descriptors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs the Java samples of the manual, in a folder that holds {@code examples/}. A
 * sample is its imports and then its statements. A text block right after it is what it prints.
 */
class ManualIT {
  private static final Pattern SAMPLE =
      Pattern.compile("```java\n(.*?)```\n(?:\n?```text\n(.*?)```)?", Pattern.DOTALL);

  static List<Arguments> samples() throws IOException {
    List<Arguments> samples = new ArrayList<>();
    try (Stream<Path> docs = Files.list(Workspace.ROOT.resolve("docs"));
        Stream<Path> top = Files.list(Workspace.ROOT)) {
      for (Path page : Stream.concat(top, docs).sorted().toList()) {
        String name = page.getFileName().toString();
        // Spark stays off the class path of every other module.
        if (name.endsWith(".md") && !name.equals("spark.md")) {
          Matcher sample = SAMPLE.matcher(Files.readString(page).replace("\r\n", "\n"));
          for (int number = 1; sample.find(); number++) {
            samples.add(Arguments.of(name + " " + number, sample.group(1), sample.group(2)));
          }
        }
      }
    }
    return samples;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void aSampleRuns(String name, String code, String printed, @TempDir Path folder)
      throws Exception {
    Map<Boolean, String> parts =
        code.lines()
            .collect(
                Collectors.partitioningBy(
                    line -> line.startsWith("import "), Collectors.joining("\n")));
    Files.writeString(
        folder.resolve("Sample.java"),
        "%s%nclass Sample { public static void main(String[] args) throws Exception {%n%s%n}}"
            .formatted(parts.get(true), parts.get(false)));
    Workspace workspace = new Workspace(folder);
    workspace.copy("examples", "examples");
    String output = workspace.java(Workspace.classPath(".*"), "Sample.java");
    if (printed != null) {
      assertThat(output).as(name).isEqualToNormalizingNewlines(printed);
    }
  }
}
