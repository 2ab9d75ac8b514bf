package org.measeval.io.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.measeval.io.reader.Reading.write;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {

  private static String jats(String body) {
    return """
        <article xmlns:mml="http://www.w3.org/1998/Math/MathML"><front><article-meta>
        <article-id pub-id-type="doi">10.1234/abc</article-id>
        <title-group><article-title>CO<sub>2</sub> in ice</article-title></title-group>
        <abstract><sec><title>Results</title><p>It is 3 ppm.</p></sec></abstract>
        </article-meta></front><body><sec><label>2.</label><title>Methods</title>@</sec></body>
        <back><ref-list><ref>Doe 2020, 12 pages</ref></ref-list></back></article>
        """
        .replace("@", body);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          10<sup>4</sup> cells | 10⁴ cells
          10<sup>12</sup> m<sup>&minus;</sup><sup>2</sup> | 10¹² m⁻²
          10<sup>-3.5</sup> M | 10^{-3.5} M
          <sup>13</sup>C, Ca<sup>2+</sup>, K<sub>cat</sub> | ¹³C, Ca²⁺, K_{cat}
          37<sup>o</sup>C on the 4<sup>th</sup> day | 37°C on the 4th day
          5 m<sup>2 </sup>each | 5 m² each
          5 mm<sup>12,13</sup> in 2010<sup>7</sup>.<sup>2</sup> | 5 mm [12,13] in 2010 [7]. [2]
          5&nbsp;&plusmn;&#x2009;1 hy&shy;phen | 5 ± 1 hyphen
          3 A&#x30A; | 3 Å
          """)
  void keepsScriptsInEveryVocabulary(String markup, String text) throws IOException {
    String paragraph = "<p>" + markup + "</p>";
    String tei =
        paragraph.replaceAll("<(su[bp])>", "<hi rend='$1'>").replaceAll("</su[bp]>", "</hi>");
    assertThat(Reading.of("a.xml", jats(paragraph)).paragraphs()).endsWith(text);
    assertThat(Reading.of("a.html", paragraph).paragraphs()).containsExactly(text);
    assertThat(Reading.of("a.xml", "<TEI><text>" + tei + "</text></TEI>").paragraphs())
        .containsExactly(text);
  }

  @Test
  void readsJats() throws IOException {
    Reading reading =
        Reading.of(
            "download",
            jats(
                """
                <p>Cores [<xref ref-type="bibr">1</xref>-<xref ref-type="bibr">3</xref>] were
                <table-wrap><label>Table 1</label><caption><p>Cores at 5 K</p></caption>
                <table><tr><td>77</td></tr></table></table-wrap>
                9 m<sup><xref ref-type="bibr">2</xref></sup> long.</p>
                """));

    assertThat(reading.paragraphs())
        .containsExactly(
            "CO₂ in ice",
            "Results",
            "It is 3 ppm.",
            "2. Methods",
            "Cores [1-3] were 9 m [2] long.",
            "Table 1",
            "Cores at 5 K");
    assertThat(reading.skipped())
        .containsExactly("markup: 2.", "citation: [1-3]", "citation: [2]", "markup: Table 1");
    assertThat(reading.info().getDoi()).isEqualTo("10.1234/abc");
    assertThat(reading.info().getTitle()).isEqualTo("CO₂ in ice");
    assertThat(reading.warnings()).containsExactly("Skipped 1 table.");
    assertThat(reading.locationOf("3 ppm")).isEqualTo("Results | abstract");
    assertThat(reading.locationOf("9 m")).isEqualTo("2. Methods | body");
    assertThat(reading.locationOf("5 K")).isEqualTo("2. Methods | caption");
  }

  @Test
  void writesFormulasAsTexWithinTheirParagraph() throws IOException {
    String body =
        """
        <p>It is</p><disp-formula><label>(1)</label><mml:math><mml:mfrac><mml:mi>m</mml:mi>
        <mml:msup><mml:mi>r</mml:mi><mml:mn>3</mml:mn></mml:msup></mml:mfrac></mml:math></disp-formula>
        <p>where <inline-formula><tex-math><![CDATA[\\documentclass{minimal}
        \\begin{document}$$\\bar m$$\\end{document}]]></tex-math></inline-formula> is
        <inline-formula><inline-graphic/></inline-formula>.</p>
        """;
    Reading reading = Reading.of("a.nxml", jats(body));

    assertThat(reading.paragraphs())
        .endsWith("It is $$\\frac{m}{r^{3}}$$ where $\\bar m$ is [formula].");
    assertThat(reading.warnings()).containsExactly("Skipped 1 formula given only as images.");
  }

  @Test
  void readsTeiFromGrobid() throws IOException {
    Reading reading =
        Reading.of(
            "a.tei.xml",
            """
            <?xml version="1.0"?><TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
            <titleStmt><title>Ice</title></titleStmt><sourceDesc><idno type="DOI">10.1234/x</idno>
            </sourceDesc></fileDesc><profileDesc><abstract><p>It is 3 ppm.</p></abstract>
            </profileDesc></teiHeader><text><body><div><head n="1">Methods</head>
            <p><s>It was 9 m <ref type="bibr">[4]</ref>.</s><s>Next.</s></p></div>
            <figure type="table"><figDesc>Cores at 5 K</figDesc><table><row><cell>77</cell></row>
            </table></figure></body><back><div type="references"><listBibl><biblStruct>Doe
            </biblStruct></listBibl></div></back></text></TEI>
            """);

    assertThat(reading.paragraphs())
        .containsExactly("Ice", "It is 3 ppm.", "Methods", "It was 9 m [4]. Next.", "Cores at 5 K");
    assertThat(reading.info().getDoi()).isEqualTo("10.1234/x");
    assertThat(reading.skipped()).containsExactly("citation: [4]");
    assertThat(reading.warnings()).containsExactly("Skipped 1 table.");
    assertThat(reading.locationOf("3 ppm")).isEqualTo("Abstract | abstract");
    assertThat(reading.locationOf("5 K")).isEqualTo("caption");
  }

  @Test
  void readsThePaperOutOfAWebPage() throws IOException {
    Reading reading =
        Reading.of(
            "page.txt",
            """
            <!DOCTYPE html><html><head><meta name="citation_doi" content="10.1234/x">
            <style>p { width: 5mm }</style></head><body><nav>Top 10</nav><h1>Ice</h1>
            <script>var x = 7;</script><h2>Abstract</h2><p>It is 3 ppm.
            <h2>Methods</h2><p>It was 9 m<a href="#ref-CR2"><sup>2</sup></a> at
            <script type="math/tex">T_0</script><span hidden>8</span>.
            <table><caption>Cores at 5 K</caption><tr><td>77</table>
            <h2>References</h2><ol><li>Doe, 12 pages</ol><h2>Appendix</h2><p>More.
            """);

    assertThat(reading.paragraphs())
        .containsExactly(
            "Ice",
            "Abstract",
            "It is 3 ppm.",
            "Methods",
            "It was 9 m [2] at $T_0$.",
            "Cores at 5 K",
            "Appendix",
            "More.");
    assertThat(reading.info().getDoi()).isEqualTo("10.1234/x");
    assertThat(reading.warnings()).containsExactly("Skipped 1 table.");
    assertThat(reading.locationOf("3 ppm")).isEqualTo("Abstract | abstract");
    assertThat(reading.locationOf("9 m")).isEqualTo("Methods | body");
  }

  @Test
  void followsADeclaredEncoding() throws IOException {
    String xml = "<?xml version='1.0' encoding='ISO-8859-7'?>" + jats("<p>5 μm of α</p>");
    assertThat(Reading.of("a.xml", xml.getBytes(Charset.forName("ISO-8859-7"))).paragraphs())
        .endsWith("5 μm of α");
  }

  @Test
  void fetchesNoDtdAndNoEntity(@TempDir Path folder) throws IOException {
    Path other = write(folder, "other.txt", "OTHER FILE");
    try (ServerSocket server =
        new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      String doctype =
          "<!DOCTYPE article SYSTEM 'http://127.0.0.1:%s/a.dtd' [<!ENTITY x SYSTEM '%s'>]>"
              .formatted(server.getLocalPort(), other.toUri());

      Reading reading = Reading.of("a.xml", doctype + jats("<p>It is &x;.</p>"));
      assertThat(reading.paragraphs()).endsWith("It is &x;.");
      assertThat(reading.warnings()).singleElement().asString().contains("&x;", "not expanded");
      assertThatThrownBy(
              () -> Reading.of("a.xmi", doctype + "<xmi:XMI xmlns:xmi='x'>&x;</xmi:XMI>"))
          .hasMessageContaining("DOCTYPE");

      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void refusesWhatIsCutOffOrNestedTooDeeply() {
    assertThatThrownBy(() -> Reading.of("a.xml", jats("<p>x</p>").substring(0, 300)))
        .hasMessageStartingWith("a.xml: the XML is cut off");
    assertThatThrownBy(() -> Reading.of("a.xml", jats("<sec>".repeat(50_000))))
        .hasMessageContaining("more than 400 levels of nested elements");
    assertThatThrownBy(() -> Reading.of("a.html", "<div>".repeat(5_000)))
        .hasMessageContaining("more than 400 levels of nested elements");
  }

  @Test
  void readsUpToTheNestingLimit() throws IOException {
    assertThat(Reading.of("a.xml", jats("<sec>".repeat(390) + "<p>5 m</p>")).paragraphs())
        .endsWith("5 m");
  }
}
