package org.measeval.io.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PdfTest {
  private static final List<String> LEFT =
      List.of(
          "The cells were grown at a low tem-",
          "perature until there were 10^4^ in a",
          "flask, and were fed on 3 mg kg^-1^ of",
          "a glucose-based broth for about 10-");
  private static final List<String> RIGHT =
      List.of(
          "12 days, after which a fresh glucose-",
          "based broth was given to all of them",
          "as it had been in the earlier work of",
          "our group on this strain.^12,13^");
  private static final String PROSE =
      "The cells were grown at a low temperature until there were 10⁴ in a flask, and were fed on"
          + " 3 mg kg⁻¹ of a glucose-based broth for about 10-12 days, after which a fresh"
          + " glucose-based broth was given to all of them as it had been in the earlier work of"
          + " our group on this strain. [12,13]";

  private static Typesetter column(Typesetter pdf, float x, float y, List<String> lines)
      throws IOException {
    return pdf.text(x, y, lines.toArray(String[]::new));
  }

  @Test
  void readsColumnsWhateverTheOrderOfDrawing() throws IOException {
    Typesetter byRows = new Typesetter().page().sideways("arXiv:2101.00001");
    for (int i = 0; i < LEFT.size(); i++) {
      byRows.text(72, 100 + 12 * i, LEFT.get(i)).text(232, 100 + 12 * i, RIGHT.get(i));
    }
    assertThat(byRows.read().paragraphs()).containsExactly(PROSE);

    Reading backwards =
        column(column(new Typesetter().page(), 232, 100, RIGHT), 72, 100, LEFT).read();
    assertThat(backwards.paragraphs()).containsExactly(PROSE);
    assertThat(backwards.skipped()).containsExactly("citation: [12,13]");
  }

  @Test
  void joinsASentenceAcrossRunningHeadsAndACaption() throws IOException {
    Typesetter pdf =
        new Typesetter().page().text(72, 40, "J. Cells 12 (2020) 101").text(300, 750, "1");
    pdf.sized(18, 72, 90, "Growth of cells").heading(72, 120, "Methods");
    column(pdf, 72, 140, LEFT).text(72, 300, "Figure 1. Flasks of 5 L.");
    pdf.page().text(72, 40, "J. Cells 12 (2020) 102").text(300, 750, "2");
    column(pdf, 72, 100, RIGHT).heading(72, 170, "References");
    Reading reading = pdf.text(72, 190, "1. Doe, J. A study of 25 cells. 2019.").read();

    assertThat(reading.paragraphs())
        .containsExactly("Growth of cells", "Methods", PROSE, "Figure 1. Flasks of 5 L.");
    assertThat(reading.info().getTitle()).isEqualTo("Growth of cells");
    assertThat(reading.locationOf("3 mg")).isEqualTo("page 1 | Methods | body");
    assertThat(reading.locationOf("a fresh")).isEqualTo("page 2 | Methods | body");
    assertThat(reading.locationOf("5 L")).isEqualTo("page 1 | Methods | caption");
  }

  @Test
  void skipsReferencesByTheirLookAndNotByTheWordAlone() throws IOException {
    Typesetter pdf = new Typesetter().page().heading(72, 70, "References");
    column(column(pdf, 72, 100, LEFT), 72, 148, RIGHT).page();
    Reading reading = pdf.text(72, 100, "[1] J. Doe, Phys. Rev. 94, 262 (1954).").read();

    assertThat(reading.paragraphs()).containsExactly(PROSE);
    assertThat(reading.skipped()).endsWith("references: [1] J. Doe, Phys. Rev. 94, 262 (1954).");
  }

  @Test
  void keepsHeadingsWithTheirColumnsUnderACentredLine() throws IOException {
    Typesetter pdf = new Typesetter().page().text(200, 70, "Ann Doe, of Oslo, Norway.");
    pdf.heading(72, 86, "Methods").heading(260, 86, "Results");
    column(pdf, 72, 100, LEFT);
    Reading reading = column(pdf, 260, 100, RIGHT).read();

    assertThat(reading.locationOf("flask")).isEqualTo("page 1 | Methods | body");
    assertThat(reading.locationOf("strain")).isEqualTo("page 1 | Results | body");
  }

  @Test
  void dropsTheLineNumbersOfAManuscript() throws IOException {
    Typesetter pdf = new Typesetter().page();
    for (int i = 0; i < 8; i++) {
      String line = (i < 4 ? LEFT : RIGHT).get(i % 4);
      pdf.text(40, 100 + 24 * i, String.valueOf(i + 7)).text(72, 100 + 24 * i, line);
    }
    assertThat(pdf.read().paragraphs()).containsExactly(PROSE);
  }

  @Test
  void findsASuperscriptThatIsDrawnLast() throws IOException {
    Typesetter pdf = new Typesetter().page().text(72, 100, "We saw 10", "in each dish.");
    assertThat(pdf.sized(7, 117.5f, 96.5f, "4").read().paragraphs())
        .containsExactly("We saw 10⁴ in each dish.");
  }

  @Test
  void skipsAndCountsTables() throws IOException {
    Typesetter pdf = column(new Typesetter().page(), 72, 100, LEFT).text(72, 170, "Table 1: Doses");
    for (int row = 0; row < 3; row++) {
      pdf.text(72, 190 + 12 * row, "Strain")
          .text(130, 190 + 12 * row, "7" + row)
          .text(180, 190 + 12 * row, "m^2^");
    }
    Reading reading = column(pdf, 72, 250, RIGHT).read();

    assertThat(reading.paragraphs()).containsExactly(PROSE, "Table 1: Doses");
    assertThat(reading.skipped()).contains("table: Strain 70 m²\nStrain 71 m²\nStrain 72 m²");
    assertThat(reading.warnings()).containsExactly("Skipped 1 table.");
  }

  @Test
  void showsAndCountsUnmappedGlyphs() throws IOException {
    Reading reading =
        new Typesetter().page().text(72, 100, "It was kept at ~80 °C.").unmap('~').read();

    assertThat(reading.paragraphs()).containsExactly("It was kept at �80 °C.");
    assertThat(reading.warnings()).containsExactly("Found 1 unmapped glyph, shown as �.");
  }

  @Test
  void saysThatAPdfIsScanned() throws IOException {
    assertThatThrownBy(
            () -> new Typesetter().page().scan().text(72, 20, "Downloaded on 3 May").read())
        .hasMessageContainingAll("a.pdf", "scanned", "OCR");
    assertThat(column(new Typesetter().page().scan().page(), 72, 100, LEFT).read().warnings())
        .containsExactly("Skipped 1 page without text, perhaps scanned.");
  }

  @Test
  void saysThatAPdfIsEncrypted() throws IOException {
    assertThatThrownBy(
            () -> column(new Typesetter().page(), 72, 100, LEFT).encrypt("pw", true).read())
        .hasMessageContainingAll("a.pdf", "encrypted", "password");
    assertThatThrownBy(
            () -> column(new Typesetter().page(), 72, 100, LEFT).encrypt("", false).read())
        .hasMessageContainingAll("encrypted", "copying");
    assertThat(column(new Typesetter().page(), 72, 100, LEFT).encrypt("", true).read().text())
        .contains("10⁴");
  }

  @Test
  void refusesTooManyPages() {
    Typesetter pdf = new Typesetter();
    for (int i = 0; i <= 2_000; i++) {
      pdf.page();
    }
    assertThatThrownBy(pdf::read).hasMessageContaining("more than 2,000 pages");
  }
}
