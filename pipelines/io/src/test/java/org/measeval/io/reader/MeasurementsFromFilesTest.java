package org.measeval.io.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.pipelines.MeasEvalPipelines;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.TextSpan;

/** From a file's bytes to its measurements, with the default model. */
class MeasurementsFromFilesTest {
  private static final String TEXT =
      """
      The films were annealed at 450 °C for 2 h, and their thickness was 5.2 ± 0.1 µm. We counted \
      1,250 cells in each of the “treated” dishes, at depths of 10–20 mm.

      The density of the sample was 2.7 g/cm³, and about 35 % of its mass was lost in 3 to 4 days.
      """;

  private static AnalysisEngine engine;

  @BeforeAll
  static void start() throws UIMAException {
    engine = AnalysisEngineFactory.createEngine(MeasEvalPipelines.measurements());
  }

  @AfterAll
  static void stop() {
    engine.destroy();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
  void encodingsLineEndsAndWrappingsChangeNothing(String encoding)
      throws IOException, UIMAException {
    List<String> expected = findings(Reading.of("a.txt", TEXT));
    assertThat(expected).hasSizeGreaterThan(6).anyMatch(finding -> finding.contains(" um "));

    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      for (int width : new int[] {25, 41, 72}) {
        byte[] saved = wrap(TEXT, width).replace("\n", lineEnd).getBytes(Charset.forName(encoding));
        assertThat(findings(Reading.of("a.txt", saved))).as("width %s", width).isEqualTo(expected);
      }
    }
  }

  @Test
  void wrappingARealArticleChangesNothing() throws IOException, UIMAException {
    String article = Files.readString(RealPapersTest.paper("../articles/S1388248113001951.txt"));
    List<String> expected = findings(Reading.of("a.txt", article));
    String saved = wrap(article, 72).replace("\n", "\r\n");

    assertThat(expected).hasSizeGreaterThan(20);
    assertThat(findings(Reading.of("a.txt", saved.getBytes(Charset.forName("UTF-16")))))
        .isEqualTo(expected);
  }

  @Test
  void aPowerOfTenSurvivesEveryFormat() throws IOException, UIMAException {
    String html = "<p>The dose was 2 × 10<sup>4</sup> mg kg<sup>-1</sup> in all rats.</p>";
    String pdf = "The dose was 2 × 10^4^ mg kg^-1^ in all rats.";
    String jats = "<article><front/><body>" + html + "</body></article>";

    assertThat(values(Reading.of("a.html", html))).containsExactly("20000 mg/kg");
    assertThat(values(Reading.of("a.xml", jats))).containsExactly("20000 mg/kg");
    assertThat(values(Reading.of("a.md", html))).containsExactly("20000 mg/kg");
    assertThat(values(new Typesetter().page().text(72, 100, pdf).read()))
        .containsExactly("20000 mg/kg");
  }

  @ParameterizedTest
  @CsvSource({
    "jats/1471-2180-11-174.nxml, 0.35 /h",
    "jats/pone.0046493.nxml, 8.4 L/mmol",
    "latex/gradient-boosted, 2127.58 m",
    "latex/micromagnetics, 0.9 mT",
    "pdf/12970_2015_Article_108.pdf, 58 mL/kg/min",
    "pdf/hal-01223150.pdf, 53 mm[Hg]"
  })
  void findsWhatARealPaperStates(String name, String value) throws IOException, UIMAException {
    assertThat(values(Reading.of(RealPapersTest.paper(name)))).contains(value);
  }

  private static List<Measurement> measurements(Reading reading) throws UIMAException {
    engine.process(reading.jcas());
    return DocumentResult.of(reading.jcas()).measurements();
  }

  private static List<String> values(Reading reading) throws UIMAException {
    return measurements(reading).stream()
        .filter(m -> m.numbers().value() != null)
        .map(m -> m.numbers().value().toPlainString() + " " + m.ucum())
        .toList();
  }

  private static List<String> findings(Reading reading) throws UIMAException {
    return measurements(reading).stream()
        .map(
            m ->
                String.join(
                    " ",
                    words(m.span()),
                    m.numbers().toString(),
                    m.ucum(),
                    m.modifiers().toString(),
                    words(m.entity()),
                    "/",
                    words(m.property())))
        .toList();
  }

  private static String words(@Nullable TextSpan span) {
    return span == null ? "" : span.text().replaceAll("\\s+", " ");
  }

  private static String wrap(String text, int width) {
    return text.lines()
        .map(line -> line.replaceAll("(?=.{" + (width + 1) + "})(.{1," + width + "}) ", "$1\n"))
        .collect(Collectors.joining("\n"));
  }
}
