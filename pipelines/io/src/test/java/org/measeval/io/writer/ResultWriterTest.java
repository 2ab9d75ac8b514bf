package org.measeval.io.writer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.measeval.io.corpus.internal.MeasEvalRow;
import org.measeval.io.corpus.internal.MeasEvalTsv;
import org.measeval.type.Quantity;

class ResultWriterTest {
  private static final List<String> ONE = List.of("papers/a.pdf");

  @Test
  void jsonKeepsWrittenDigitsAndLeavesAbsentThingsOut(@TempDir Path folder) throws Exception {
    SamplePaper.write(Format.JSONL, folder.resolve("out.jsonl"), ONE);

    List<String> lines = Files.readAllLines(folder.resolve("out.jsonl"));
    assertThat(lines).hasSize(1);
    assertThat(lines.get(0))
        .startsWith(
            """
            {"formatVersion":1,"document":"papers/a.pdf","measurements":[{"id":"m1",\
            "text":"2.50 mm","begin":39,"end":46,"confidence":0.75,"value":2.50,"unit":"mm",\
            "si":{"unit":"m","value":0.00250},"entity":{"text":"=SUM(A1) rods","begin":2,"end":15}\
            """)
        .contains("\"qualifies\":\"property\",\"measurements\":[\"m2\"]")
        .doesNotContain("null", "false", "warnings");
    JsonNode symbol = new ObjectMapper().readTree(lines.get(0)).at("/symbols/0");
    assertThat(symbol.at("/latex").asText()).isEqualTo("\\rho_0");
    assertThat(symbol.at("/descriptions/0/relation").asText()).isEqualTo("Direct");
  }

  @Test
  void csvHasARowForEachMemberAndNoFormula(@TempDir Path folder) throws Exception {
    SamplePaper.write(Format.CSV, folder.resolve("out.csv"), ONE);

    assertThat(rows(folder.resolve("out.csv")))
        .map(r -> List.of(r.get("text"), r.get("value"), r.get("si_value"), r.get("property")))
        .containsExactly(
            List.of("2.50 mm", "2.50", "0.00250", "\"tip\" length"),
            List.of("'-5 and 10 K", "-5", "-5", ""),
            List.of("'-5 and 10 K", "10", "10", ""));
    assertThat(rows(folder.resolve("out.csv")).get(0).get("entity")).isEqualTo("'=SUM(A1) rods");
    assertThat(rows(folder.resolve("out-symbols.csv")))
        .map(row -> row.get("latex") + ": " + row.get("description"))
        .containsExactly("\\rho_0: density");
  }

  @Test
  void tableHasOneLineForEachResult(@TempDir Path folder) throws Exception {
    SamplePaper.write(Format.TABLE, folder, ONE);

    assertThat(Files.readString(folder.resolve("results.txt")).replaceAll("  +", "|").lines())
        .contains(
            "== papers/a.pdf",
            "2.50 mm|mm|0.0025 m|=SUM(A1) rods|\"tip\" length|at -5 and 10 K",
            "\\rho_0|density|1");
  }

  @Test
  void xmiKeepsEveryOffsetDespiteAFormFeed(@TempDir Path folder) throws Exception {
    SamplePaper.write(Format.XMI, folder, ONE);

    JCas loaded = JCasFactory.createJCasFromPath(folder.resolve("TypeSystem.xml").toString());
    try (InputStream in = Files.newInputStream(folder.resolve("a.xmi"))) {
      XmiCasDeserializer.deserialize(in, loaded.getCas());
    }
    assertThat(loaded.getDocumentText()).isEqualTo(SamplePaper.TEXT.replace('\f', ' '));
    assertThat(loaded.select(Quantity.class).map(Quantity::getCoveredText))
        .containsExactly("2.50 mm", "-5 and 10 K");
    assertThat(Files.readString(folder.resolve("a.xmi"))).startsWith("<?xml version=\"1.0\"");
  }

  @Test
  void bratCutsASpanAtALineBreak(@TempDir Path folder) throws Exception {
    SamplePaper.write(Format.BRAT, folder, ONE);

    assertThat(Files.readString(folder.resolve("a.txt"))).isEqualTo(SamplePaper.TEXT);
    assertThat(Files.readAllLines(folder.resolve("a.ann")))
        .contains(
            "T1\tQuantity 39 46\t2.50 mm",
            "T5\tMeasuredProperty 22 27;29 35\t\"tip\" length",
            "A1\tIsList T2")
        .anyMatch(line -> line.endsWith("\tHasQuantity Arg1:T5 Arg2:T1"));
    assertThat(folder.resolve("annotation.conf")).isNotEmptyFile();
  }

  @Test
  void inputsWithOneNameGetFilesOfTheirOwn(@TempDir Path folder) throws Exception {
    SamplePaper.write(Format.MEASEVAL, folder, List.of("x/a.txt", "y/A.pdf", "a-2.txt"));

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.tsv", "A-2.tsv", "a-2-2.tsv");
    assertThat(MeasEvalTsv.read(folder.resolve("A-2.tsv")))
        .map(MeasEvalRow::docId)
        .containsOnly("A-2");
  }

  @Test
  void anUnfinishedRunLeavesTheOldFileAsItWas(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("out.jsonl"), "old");
    AnalysisEngine writer =
        AnalysisEngineFactory.createEngine(ResultWriter.description(Format.JSONL, file));

    writer.process(SamplePaper.create());
    writer.destroy();

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out.jsonl");
  }

  private static List<CSVRecord> rows(Path file) throws Exception {
    String content = Files.readString(file);
    assertThat(content).startsWith("\uFEFFdocument,").endsWith("\r\n");
    return CSVParser.parse(content.substring(1), CSVFormat.EXCEL.builder().setHeader().get())
        .getRecords();
  }
}
