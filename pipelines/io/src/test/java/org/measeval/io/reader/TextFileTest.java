package org.measeval.io.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.uima.jcas.tcas.Annotation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.io.reader.internal.UnreadableInputException;
import org.measeval.type.SourceRegion;

class TextFileTest {
  private static final String TEXT = "The “film” was 5 ± 1 µm thick\r\nat 20–25 °C.\r\n";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void detectsAnEncodingWithoutAMark(String encoding) throws IOException {
    assertThat(Reading.of("a.txt", TEXT.getBytes(Charset.forName(encoding))).text())
        .isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void dropsTheByteOrderMark(String encoding) throws IOException {
    byte[] bytes = ("\uFEFF" + TEXT).getBytes(Charset.forName(encoding));
    assertThat(Reading.of("a.txt", bytes).text()).isEqualTo(TEXT);
  }

  @Test
  void readsAStrayWindowsByteInUtf8() throws IOException {
    byte[] bytes = "5 ± 1 µm at 20 ?C".getBytes(UTF_8);
    bytes[bytes.length - 2] = (byte) 0xB0;
    assertThat(Reading.of("a.txt", bytes).text()).isEqualTo("5 ± 1 µm at 20 °C");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<5 mm were lost", "{a} set", "[1] first", "<p> is the mean", "a\fb"})
  void keepsTextThatOnlyLooksLikeAnotherFormat(String text) throws IOException {
    assertThat(Reading.of("a.txt", text).text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void marksMarkdownInPlace(String lineEnd) throws IOException {
    String markdown =
        """
        ---
        doi: 10.1234/abc
        ---
        # Thin films
        ## Methods
        It was **5 mm** thick [@doe2020], see [data](http://x.org/12).

        $$a^*_1 + b^*_2$$

        where $a$ is the area.

        | a | b |
        |---|---|
        | 1 | 2 |

        ```
        x = 3
        ```

        ![Films at 20 K](f1.png)

        ## References
        1. Doe, 2020
        ## Appendix
        - first 1 m
        - second 2 m
        """
            .replace("\n", lineEnd);
    Reading reading = Reading.of("a.md", markdown);

    assertThat(reading.text()).isEqualTo(markdown);
    assertThat(reading.info().getTitle()).isEqualTo("Thin films");
    assertThat(reading.info().getDoi()).isEqualTo("10.1234/abc");
    assertThat(reading.paragraphs()).hasSize(7).contains("Methods", "second 2 m");
    assertThat(reading.paragraphs().get(2)).startsWith("It was").endsWith("the area.");
    assertThat(reading.skipped())
        .contains(
            "markup: **",
            "citation: [@doe2020]",
            "markup: ](http://x.org/12)",
            "references: 1. Doe, 2020")
        .anyMatch(region -> region.startsWith("table: | a"))
        .anyMatch(region -> region.startsWith("verbatim: ```"))
        .doesNotContain("markup: *");
    assertThat(reading.warnings()).containsExactly("Skipped 1 table.");
    assertThat(reading.locationOf("5 mm")).isEqualTo("line 6 | Methods | body");
    assertThat(reading.locationOf("20 K")).isEqualTo("line 20 | Methods | caption");
    assertThat(reading.locationOf("2 m")).isEqualTo("line 26 | Appendix | body");
  }

  @Property(seed = "6", tries = 300)
  void readsOrRefusesAnyJumbleOfMarkup(
      @ForAll("jumbles") String jumble, @ForAll("names") String name) throws IOException {
    for (Input input : Inputs.of(name, jumble.getBytes(UTF_8))) {
      try {
        Reading reading = Reading.of(input);
        assertThat(reading.jcas().select(Annotation.class).asList())
            .allMatch(a -> a.getBegin() <= a.getEnd() && a.getEnd() <= reading.text().length());
        assertThat(
                String.join(
                    "",
                    reading
                        .jcas()
                        .select(SourceRegion.class)
                        .map(Annotation::getCoveredText)
                        .toList()))
            .isEqualTo(reading.text());
      } catch (UnreadableInputException e) {
        assertThat(e).hasMessageStartingWith(name).hasCauseInstanceOf(IOException.class);
      }
    }
  }

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.of("a.txt", "a.md", "a.tex", "a.html", "a.xml", "a.jsonl");
  }

  @Provide
  Arbitrary<String> jumbles() {
    String pieces =
        "\n~\n\n~\r~ ~\t~# ~*~$$~[~](x)~![~> ~- ~---~|~```~{~}~%~\\section{~\\caption{~\\input{~<p>~</p>"
            + "~<sup>~</sup>~<h2>~<table>~<article>~</article>~<body>~<math>~<a href=#ref1>~</a>"
            + "~References~12~word~,~𝑃~\"text\":";
    return Arbitraries.of(pieces.split("~", -1))
        .list()
        .ofMaxSize(25)
        .map(list -> String.join("", list));
  }
}
