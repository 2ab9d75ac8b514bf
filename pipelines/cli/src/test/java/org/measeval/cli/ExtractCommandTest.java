package org.measeval.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractCommandTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("measeval.root"), "examples");
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  void theExamplesGiveTheSameResultsOnAnyNumberOfThreads() throws IOException {
    Run serial = extract(EXAMPLES, "--threads", 1);

    assertThat(serial.status()).isZero();
    assertThat(serial.err()).contains("2 documents in", "0 failed");
    JsonNode latex = JSON.readTree(serial.out());
    assertThat(latex.path("measurements").findValuesAsText("ucum")).contains("cm", "mm/s");
    assertThat(latex.path("symbols").findValuesAsText("latex")).contains("r");
    assertThat(extract(EXAMPLES, "--threads", 4).out()).isEqualTo(serial.out());
  }

  @Test
  void aBadFileCostsOnlyItself(@TempDir Path folder) throws IOException {
    Path bad = Files.writeString(folder.resolve("a.pdf"), "%PDF-1.7 and no more");
    Files.writeString(folder.resolve("b.txt"), "The rod is 25 cm long.");

    Run run = extract(folder, "--task", "measurements");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("failed: " + bad, "1 failed").doesNotContain("\tat ");
    assertThat(run.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("a.pdf", "\"error\":"),
            line -> assertThat(line).contains("b.txt", "\"value\":25").doesNotContain("symbols"));
  }

  @Test
  void symlinkOutputKeepsTheFileAndReplacesItsLabels(@TempDir Path folder) throws IOException {
    Path input =
        Files.writeString(
            folder.resolve("cs.json"),
            """
            {"p1": {"topic": "cs", "text": "Here $m$ is the mass of the particle ."},
             "p0": {"text": "No math .",
                    "entity": {"T1": {"eid": "T1", "label": "SYMBOL", "start": 0, "end": 2}}}}
            """);

    Run run = extract(input, "--format", "symlink", "--output", folder.resolve("out"));

    assertThat(run.status()).isZero();
    JsonNode written = JSON.readTree(folder.resolve("out/cs.json").toFile());
    assertThat(written.fieldNames()).toIterable().containsExactly("p1", "p0");
    assertThat(written.at("/p1/topic").asText()).isEqualTo("cs");
    assertThat(written.at("/p1/relation").findValuesAsText("label")).contains("Direct");
    assertThat(written.at("/p0/entity")).isEmpty();
  }

  @Test
  void textGoesToStandardOutputUnchanged(@TempDir Path folder) throws IOException {
    Path input = Files.writeString(folder.resolve("a.txt"), "\uFEFF5 µm\r\n");

    assertThat(extract(input, "--format", "text").out()).isEqualTo("5 µm\r\n");
  }

  @Test
  void anInputIsNeverOverwritten(@TempDir Path folder) throws IOException {
    Path input = Files.writeString(folder.resolve("a.txt"), "\uFEFF5 m");

    for (Run run :
        new Run[] {
          extract(folder, "--format", "text", "--output", folder),
          extract(folder, "--format", "brat", "--output", folder.resolve(".")),
          extract(folder, "--output", input),
          extract(input, "--format", "csv", "--output", input)
        }) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("would overwrite the input");
    }
    assertThat(Files.readString(input)).isEqualTo("\uFEFF5 m");
  }

  @Test
  void outputInsideTheInputFolderIsNotReadBack(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.txt"), "5 m");
    Path output = folder.resolve("out");

    extract(folder, "--format", "text", "--output", output);
    Run second = extract(folder, "--format", "text", "--output", output);

    assertThat(second.status()).isZero();
    assertThat(output.toFile().list()).containsExactly("a.txt");
  }

  @ParameterizedTest
  @CsvSource({
    "--threads 0, must be 1 or more",
    "--min-confidence 80, between 0 and 1",
    "--format pdf, --format",
    "--format xmi, Give a folder as --output",
    "--format brat, Give an output folder",
    "--format measeval --task symbols, has no room",
    "--resume, needs the --output",
    "--model nowhere, There is no model bundle",
    "--units nowhere, no such file",
    "--task symbols --model classpath:org/measeval/models/en/measurements, is for measurements",
  })
  void wrongUsageIsExplained(String flags, String message) {
    Run run =
        extract(Stream.concat(Stream.of(EXAMPLES), Stream.of(flags.split(" ", -1))).toArray());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("Exception");
    assertThat(run.out()).isEmpty();
  }

  private static Run extract(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Stream.concat(Stream.of("extract"), Stream.of(arguments).map(String::valueOf))
            .toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Run(status, out.toString(), err.toString());
  }

  private record Run(int status, String out, String err) {}
}
