package org.measeval.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  private static final String HEADER =
      "docId\tannotSet\tannotType\tstartOffset\tendOffset\tannotId\ttext\tother\n";
  private static final String PARAGRAPH =
      """
      {"p": {"text": "mass m",
        "entity": {"T1": {"label": "PRIMARY", "start": 0, "end": 4},
                   "T2": {"label": "SYMBOL", "start": 5, "end": 6}},
        "relation": {"R1": {"label": "Direct", "arg0": "T1", "arg1": "T2"}}}}
      """;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir private Path folder;

  @Test
  void printsFourDecimalsAndWarnsOfMissingParagraphs() throws IOException {
    String row = "a\t1\tQuantity\t0\t3\tT1\t5 m\t{\"unit\": \"m\"}\n";
    String missed = "b\t1\tQuantity\t0\t1\tT1\t7\t\n";

    assertThat(evaluate("measurements", HEADER + row + missed, HEADER + row)).isZero();
    assertThat(out.toString()).containsPattern("Overall +0.6667 +0.6667 +2 +0 +1");
    assertThat(err.toString()).contains("No predictions for 1 of the gold paragraphs, such as b.");
  }

  @Test
  void scoresSymbols() throws IOException {
    assertThat(evaluate("symbols", PARAGRAPH, PARAGRAPH)).isZero();
    assertThat(out.toString()).containsPattern("Definitions +100.00 +100.00 +100.00 +1 +1");
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void refusesPredictionsOnAnotherText() throws IOException {
    assertThat(evaluate("symbols", PARAGRAPH, PARAGRAPH.replace("mass", "size"))).isEqualTo(2);
    assertThat(err.toString()).contains("paragraph p has another text");
  }

  @Test
  void refusesUnlabelledGold() throws IOException {
    assertThat(evaluate("symbols", "{\"p\": {\"text\": \"mass m\"}}", PARAGRAPH)).isEqualTo(2);
    assertThat(err.toString()).contains("holds no labels");
  }

  @Test
  void reportsFilesOfTheOtherTaskInOneLine() throws IOException {
    assertThat(evaluate("symbols", HEADER, HEADER)).isEqualTo(2);
    assertThat(err.toString()).contains("gold: the JSON is damaged").hasLineCount(1);
    assertThat(out.toString()).isEmpty();
  }

  private int evaluate(String task, String gold, String predicted) throws IOException {
    return Main.run(
        new PrintWriter(out),
        new PrintWriter(err),
        "evaluate",
        "--task=" + task,
        "--gold=" + Files.writeString(folder.resolve("gold"), gold),
        "--predicted=" + Files.writeString(folder.resolve("predicted"), predicted));
  }
}
