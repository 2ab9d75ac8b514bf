package org.measeval.io.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Publishers' and authors' own files. The expected text is what their pages show. */
class RealPapersTest {

  static Path paper(String name) {
    Path folder = Path.of(System.getProperty("measeval.data", "absent"), "documents");
    assumeTrue(Files.isDirectory(folder), "The shared data is not at measeval.data.");
    return folder.resolve(name);
  }

  @Test
  void findsSixPapers() {
    assertThat(Reading.inputs(paper(""))).hasSize(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          jats/1471-2180-11-174.nxml; 10.1186/1471-2180-11-174; Factors influencing lysis; 0.35 ± 0.01 h⁻¹; body
          jats/pone.0046493.nxml; 10.1371/journal.pone.0046493; MmPPOX Inhibits; LipC (46 kDa), 2 µg; caption
          pdf/12970_2015_Article_108.pdf; 10.1186/s12970-015-0108-5; Nutritional behaviour; 50 ± 8 ml · kg⁻¹ · min⁻¹; page 3 | Food intake | body
          pdf/hal-01223150.pdf; 10.1186/s12976-015-0009-y; Proposal of a hybrid; 7 % oxygen (53 mmHg); page 5 | Overview of avascular tumor growth | body
          latex/gradient-boosted; 10.1093/gji/ggab297; Gradient-boosted; a model of 64 right; content.tex | line 841 | Tests on synthetic data | body
          latex/micromagnetics; 10.1029/2023GC011082; Full vector inversion; The re-scaled TGA image is; content.tex | line 165
          """)
  void readsAndLocates(String name, String doi, String title, String words, String location)
      throws IOException {
    Reading reading = Reading.of(paper(name));

    assertThat(reading.info().getDoi()).isEqualTo(doi);
    assertThat(reading.info().getTitle()).startsWith(title);
    assertThat(reading.locationOf(words)).contains(location);
  }

  @Test
  void readsTwoColumnsAsProse() throws IOException {
    Reading reading = Reading.of(paper("pdf/12970_2015_Article_108.pdf"));

    assertThat(reading.text())
        .contains(
            "several scientific and sports organizations",
            "breath-by-breath",
            "Lausanne, Switzerland Full")
        .contains("negatively associated with energy intake (R² = 0.18")
        .doesNotContain("Page 3 of 8");
    assertThat(reading.paragraphs())
        .noneMatch(
            paragraph -> paragraph.matches(".*(Maltodextrin|Forum Nutr|12:46|Federal Office).*"));
    assertThat(reading.warnings()).containsExactly("Skipped 2 tables.");
  }

  @Test
  void readsTheSymbolsAndScriptsOfAMathematicalPdf() throws IOException {
    Reading reading = Reading.of(paper("pdf/hal-01223150.pdf"));

    assertThat(reading.text())
        .contains("γ₀ stands for", "The term ΓP represents", "1.25 × 10⁻² mm² M⁻¹ h⁻¹");
    assertThat(reading.skipped())
        .anyMatch(region -> region.startsWith("table") && region.contains("0.1875 mm² h⁻¹"));
    assertThat(reading.warnings()).containsExactly("Skipped 4 tables.");
  }

  @Test
  void warnsOfAMissingPart() throws IOException {
    assertThat(Reading.of(paper("latex/micromagnetics")).warnings())
        .containsExactly("Skipped \\input{abstract-plain}: the file is missing.");
  }
}
