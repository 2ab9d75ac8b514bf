package org.measeval.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks what the benchmark counts and reports, never how fast anything is. */
class BenchmarkCommandIT {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir private Path folder;

  @Test
  void reportsTheProductBesideTheBaseline() throws IOException {
    assumeTrue(System.getenv("MEASEVAL_PYTHON") != null, "needs MEASEVAL_PYTHON");
    Path paper = Files.writeString(folder.resolve("a.txt"), "The rod is 25 mm long. It broke.");

    int status = run(paper.toString(), "--task=measurements", "--baseline-encoder=" + encoder());

    assertThat(status).as(err.toString()).isZero();
    // Three passes, each padded to the longest: seven pieces between [CLS] and [SEP].
    assertThat(out.toString())
        .contains("8 words, 2 sentences, 1 quantities", "27 of its 27 word pieces")
        .containsPattern("Product, whole process +[\\d.]+ +\\d+")
        .containsPattern("Quantity Tagger +[\\d.]+ +[\\d.]+%")
        .doesNotContain("Symbol");
  }

  @Test
  void timesNoRunThatFails() {
    assertThat(run(folder.resolve("absent.txt").toString(), "--no-baseline")).isEqualTo(2);
    assertThat(err.toString()).contains("The run to be timed failed", "absent.txt");
    assertThat(out.toString()).isEmpty();
  }

  private Path encoder() throws IOException {
    Path encoder = Files.createDirectory(folder.resolve("encoder"));
    Files.writeString(encoder.resolve("vocab.txt"), "[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\n");
    Files.writeString(
        encoder.resolve("config.json"),
        """
        {"model_type": "bert", "vocab_size": 5, "hidden_size": 8, "intermediate_size": 8,
         "num_hidden_layers": 1, "num_attention_heads": 1}
        """);
    return encoder;
  }

  private int run(String... arguments) {
    String[] command =
        Stream.concat(Stream.of("benchmark"), Stream.of(arguments)).toArray(String[]::new);
    return Main.run(new PrintWriter(out), new PrintWriter(err), command);
  }
}
