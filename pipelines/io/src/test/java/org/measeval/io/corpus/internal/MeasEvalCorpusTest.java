package org.measeval.io.corpus.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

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
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

class MeasEvalCorpusTest {
  private static final String TEXT = "𝑃:\nrod \"A\" is ~5 m long when hot";
  private static final String TSV =
      """
      docId\tannotSet\tannotType\tstartOffset\tendOffset\tannotId\ttext\tother
      a\t1\tQuantity\t14\t18\tT1-1\t~5 m\t{"mods": ["IsApproximate"], "unit": "m"}
      a\t1\tMeasuredEntity\t3\t10\tT2-1\trod "A"\t{"HasProperty": "T3-1"}
      a\t1\tMeasuredProperty\t19\t23\tT3-1\tlong\t{"HasQuantity": "T1-1"}
      a\t1\tQualifier\t24\t32\tT4-1\twhen hot\t{"Qualifies": "T2-1"}
      """;

  @TempDir private Path folder;

  @Test
  void survivesTheTripThroughCasAndFile() throws IOException, UIMAException {
    MeasEvalDocument document = read(TEXT, TSV);
    JCas jcas = JCasFactory.createJCas();
    MeasEvalCas.addGold(document, jcas);
    StringBuilder written = new StringBuilder();
    MeasEvalTsv.write(MeasEvalCas.rows("a", jcas), written);

    assertThat(jcas.select(Quantity.class).single().getCoveredText()).isEqualTo("~5 m");
    assertThat(jcas.select(Qualifier.class).single().getQualifies()).isEqualTo("entity");
    assertThat(read(TEXT, written.toString())).isEqualTo(document);
  }

  @Test
  void givesUnassignedQuantitiesTheirOwnSets() throws UIMAException {
    JCas jcas = JCasFactory.createText("5 or 6");
    new Quantity(jcas, 0, 1).addToIndexes();
    new Quantity(jcas, 5, 6).addToIndexes();

    assertThat(MeasEvalCas.rows("a", jcas))
        .extracting(MeasEvalRow::id)
        .containsExactly("T1-1", "T1-2");
  }

  @Test
  void readsFilesAsWindowsSavesThem() throws IOException {
    MeasEvalDocument clean = read(TEXT, TSV);

    assertThat(read(windows(TEXT), windows(TSV + "\t\t\n\n"))).isEqualTo(clean);
    assertThat(MeasEvalTsv.read(Files.writeString(folder.resolve("a.tsv"), TSV, UTF_16)))
        .isEqualTo(clean.rows());
  }

  @Test
  void readsFilesAsDataFramesSaveThem() throws IOException {
    String saved = TSV.replace("docId", "DOCID").replace("\t14\t", "\t14.0\t");

    assertThat(read(TEXT, saved)).isEqualTo(read(TEXT, TSV));
  }

  @Test
  void readsSubfoldersAndParagraphsWithoutLabels() throws IOException {
    Path texts = Files.createDirectory(folder.resolve("text"));
    Files.writeString(texts.resolve("a.txt"), TEXT);
    Files.writeString(texts.resolve("b.txt"), "No quantity.");
    Files.writeString(Files.createDirectory(folder.resolve("tsv")).resolve("a.tsv"), TSV);

    List<MeasEvalDocument> documents = MeasEvalCorpus.read(folder);

    assertThat(documents).extracting(document -> document.rows().size()).containsExactly(4, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          annotSet       | set            | line 1: this is not a MeasEval header
          14             | x              | line 2: startOffset is "x"
          18             | 12             | line 2: 14-12 is not a span
          32             | 31             | line 5: the offsets span 7 code points
          when hot       | when wet       | T4-1 says "when wet"
          Qualifier      | Thing          | line 5: the annotType "Thing" is unknown
          "m"}           | "m"            | line 2: other is
          "m"}           | 5}             | line 2: unit is 5
          Qualifies      | Likes          | is not a relation
          : "T2-1"       | : "T9"         | T4-1 points to T9
          T4-1           | T3-1           | uses the annotId T3-1 twice
          when hot       | "when hot      | a quotation mark after line 4
          """)
  void namesTheFileAndTheDamage(String good, String bad, String message) {
    assertThatExceptionOfType(CorpusException.class)
        .isThrownBy(() -> read(TEXT, TSV.replace(good, bad)))
        .withMessageContainingAll("a.tsv", message);
  }

  @Test
  void refusesLabelsWithoutText() throws IOException {
    Files.writeString(folder.resolve("b.tsv"), TSV);

    assertThatExceptionOfType(CorpusException.class)
        .isThrownBy(() -> read(TEXT, TSV))
        .withMessageContaining("Add b.txt");
  }

  private static String windows(String content) {
    return "\uFEFF" + content.replace("\n", "\r\n");
  }

  private MeasEvalDocument read(String text, String tsv) throws IOException {
    Files.writeString(folder.resolve("a.txt"), text);
    Files.writeString(folder.resolve("a.tsv"), tsv);
    return MeasEvalCorpus.read(folder).get(0);
  }
}
