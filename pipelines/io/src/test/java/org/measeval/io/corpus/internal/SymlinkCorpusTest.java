package org.measeval.io.corpus.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.type.SymbolRelation;

class SymlinkCorpusTest {
  private static final String JSON =
      """
      {"p1": {"topic": "cs.ai", "extra": [1, 2], "text": "𝑃 is the power",
        "entity": {
          "T1": {"eid": "T1", "label": "PRIMARY", "start": 9, "end": 14, "text": "power"},
          "T2": {"eid": "T2", "label": "SYMBOL", "start": 0, "end": 1, "text": "𝑃"}},
        "relation": {"R1": {"rid": "R1", "label": "Direct", "arg0": "T1", "arg1": "T2"}}}}
      """;

  @TempDir private Path folder;

  @Test
  void survivesTheTripThroughCasAndFileWithItsOtherKeys() throws IOException, UIMAException {
    SymlinkParagraph paragraph = read(JSON);
    JCas jcas = JCasFactory.createJCas();
    SymlinkCas.addGold(paragraph, jcas);
    StringBuilder written = new StringBuilder();
    SymlinkCorpus.write(List.of(SymlinkCas.labelled(paragraph, jcas)), written);

    SymbolRelation relation = jcas.select(SymbolRelation.class).single();
    assertThat(relation.getGovernor().getCoveredText()).isEqualTo("power");
    assertThat(relation.getCoveredText()).isEqualTo("𝑃");
    ObjectMapper mapper = new ObjectMapper();
    assertThat(mapper.readTree(written.toString())).isEqualTo(mapper.readTree(JSON));
  }

  @Test
  void readsFilesAsWindowsSavesThem() throws IOException {
    assertThat(read("\uFEFF" + JSON.replace("\n", "\r\n"))).isEqualTo(read(JSON));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ", \"entity\": {}", ", \"entity\": []", ", \"entity\": null"})
  void readsUnlabelledParagraphs(String labels) throws IOException {
    assertThat(read("{\"p\": {\"text\": \"x\"" + labels + "}}").entities()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          }}}}         | }}           | the JSON is damaged at line
          "text": "𝑃 i | "body": "𝑃 i | paragraph p1: it has no text
          14           | 15           | T1 is not a span of the text
          Direct       | Near         | R1 has the label "Near"
          "arg1": "T2" | "arg1": "T3" | arg1 of R1 is "T3"
          "eid": "T2"  | "eid": "T1"  | the eid T1 is used twice
          """)
  void namesTheFileAndTheDamage(String good, String bad, String message) {
    assertThatExceptionOfType(CorpusException.class)
        .isThrownBy(() -> read(JSON.replace(good, bad)))
        .withMessageContainingAll("a.json", message);
  }

  @Test
  void refusesTheSameParagraphInTwoFiles() throws IOException {
    Files.writeString(folder.resolve("b.json"), JSON);

    assertThatExceptionOfType(CorpusException.class)
        .isThrownBy(() -> read(JSON))
        .withMessageContainingAll("p1", "a.json", "b.json");
  }

  private SymlinkParagraph read(String json) throws IOException {
    Files.writeString(folder.resolve("a.json"), json);
    return SymlinkCorpus.read(folder).get(0);
  }
}
