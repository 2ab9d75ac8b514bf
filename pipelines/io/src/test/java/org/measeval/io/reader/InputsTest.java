package org.measeval.io.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.measeval.io.reader.Reading.write;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.io.reader.internal.UnreadableInputException;
import org.measeval.type.Quantity;
import org.xml.sax.SAXException;

class InputsTest {

  @Test
  void findsThePapersOfAFolderInOrder(@TempDir Path folder) throws IOException {
    for (String name :
        List.of(
            "text/b.txt",
            "tsv/b.tsv",
            "A.TXT",
            ".hidden.txt",
            ".git/c.txt",
            "f1.png",
            "LICENSE",
            "page.html",
            "page_files/ad.html")) {
      write(folder, name, "Some text.");
    }
    write(folder, "2101.00001v2", "<!DOCTYPE html><p>By content.");
    write(folder, "TypeSystem.xml", "<typeSystemDescription/>");
    write(folder, "meta.json", "{\"year\": 2020}");
    write(folder, "results.jsonl", "{\"formatVersion\":1}");
    Files.createSymbolicLink(folder.resolve("text/loop"), folder);

    assertThat(Reading.inputs(folder))
        .extracting(input -> folder.relativize(Path.of(input.name())).toString())
        .containsExactly("2101.00001v2", "A.TXT", "page.html", Path.of("text", "b.txt").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.docx | PK | word processor
          a.pdf | <html>Please log in</html> | download may have failed
          a.pdf | %PDF-1.4 and no more | damaged or cut off
          a.xml | <full-text-retrieval-response/> | neither JATS, TEI nor XMI
          a.json | {"body": [{"text": "x"}]} | on each line
          a.xml | '' | it is empty
          a.xmi | <xmi:XMI xmlns:xmi="x"> | the XMI is damaged
          a.txt.gz | plain | cannot be read
          """)
  void namesFileAndCause(String name, String content, String cause, @TempDir Path folder)
      throws IOException {
    Path file = write(folder, name, content);
    assertThatThrownBy(() -> Reading.of(folder))
        .isInstanceOf(UnreadableInputException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesMissingBinaryAndOversizedFiles(@TempDir Path folder) throws IOException {
    Path huge = write(folder, "huge.txt", "word ".repeat(10_000));
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(50_000_001);
    }
    assertThatThrownBy(() -> Reading.of(huge)).hasMessageContaining("more than 50,000,000 bytes");
    assertThatThrownBy(() -> Reading.of("a.txt", "x".repeat(5_000_001)))
        .hasMessageContaining("more than 5,000,000 characters");
    assertThatThrownBy(() -> Reading.of("a.txt", new byte[100]))
        .hasMessageContaining("neither text nor PDF");
    assertThatThrownBy(() -> Reading.of(folder.resolve("gone.txt")))
        .hasMessageEndingWith("gone.txt: there is no such file or folder. Check the path.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
  void aBadJsonLineCostsOnlyItself(String encoding) throws IOException {
    String lines =
        """
        {"id": "a", "text": "5 µm", "title": "Films", "year": NaN}\r
        \r
        {"id": "b", "text": "cut\r
        {"id": 7, "abstract": "x"}\r
        {"Text": "last"}""";
    List<Input> inputs =
        Reading.list(Inputs.of("x.jsonl", lines.getBytes(Charset.forName(encoding))));

    assertThat(inputs).extracting(Input::name).containsExactly("a", "x.jsonl:3", "7", "x.jsonl:5");
    assertThat(Reading.of(inputs.get(0)).text()).isEqualTo("5 µm");
    assertThat(Reading.of(inputs.get(0)).info().getTitle()).isEqualTo("Films");
    assertThatThrownBy(() -> Reading.of(inputs.get(1)))
        .hasMessageStartingWith("x.jsonl:3: the JSON is damaged");
    assertThatThrownBy(() -> Reading.of(inputs.get(2)))
        .hasMessageStartingWith("x.jsonl:4: it has no text");
    assertThat(Reading.of(inputs.get(3)).text()).isEqualTo("last");
  }

  @Test
  void streamsCompressedJsonLines() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      for (int i = 0; i < 20_000; i++) {
        gzip.write(("{\"id\": " + i + ", \"text\": \"5 m\"}\n").getBytes(UTF_8));
      }
    }
    byte[] cutOff = Arrays.copyOf(bytes.toByteArray(), bytes.size() / 2);

    List<Input> inputs = Reading.list(Inputs.of("x.jsonl.gz", cutOff));

    assertThat(inputs).hasSizeGreaterThan(5_000);
    assertThat(Reading.of(inputs.get(5_000)).text()).isEqualTo("5 m");
    assertThatThrownBy(() -> Reading.of(inputs.get(inputs.size() - 1)))
        .hasMessageStartingWith("x.jsonl.gz: it cannot be read");
  }

  @Test
  void givesEachSymlinkParagraph() throws IOException {
    String json =
        "{\"p1\": {\"id\": \"p1\", \"entity\": {\"T1\": {\"text\": \"x\"}}, \"text\": \"$x$\"},\n\"p2\": {\"text\": \"y\"}}";
    List<Input> inputs = Reading.list(Inputs.of("cs.json", json.getBytes(UTF_8)));

    assertThat(inputs)
        .allMatch(Input::isRecord)
        .extracting(Input::name)
        .containsExactly("p1", "p2");
    assertThat(Reading.of(inputs.get(0)).text()).isEqualTo("$x$");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[{\"id\": \"a\", \"text\": \"5 m\"}]", "{\n\"id\": \"a\",\n\"text\": \"5 m\"}"})
  void readsRecordsThatAreNotSavedAsLines(String json) throws IOException {
    Reading reading = Reading.of("x.json", json);

    assertThat(reading.info().getPath()).isEqualTo("a");
    assertThat(reading.text()).isEqualTo("5 m");
  }

  @Test
  void standardInputCanBeListedTwice() throws IOException {
    InputStream stdin = new ByteArrayInputStream("{\"id\":\"a\",\"text\":\"5 m\"}".getBytes(UTF_8));
    Iterable<Input> inputs = Inputs.of(List.of("-"), stdin);

    assertThat(inputs).extracting(Input::name).containsExactly("a");
    assertThat(Reading.of(inputs.iterator().next()).text()).isEqualTo("5 m");
  }

  @Test
  void xmiKeepsItsAnnotations() throws IOException, SAXException {
    JCas jcas = Reading.of("a.txt", "𝑃 is 5 m").jcas();
    new Quantity(jcas, 6, 9).addToIndexes();
    ByteArrayOutputStream xmi = new ByteArrayOutputStream();
    XmiCasSerializer.serialize(jcas.getCas(), xmi);

    Reading reading = Reading.of("a.xmi", xmi.toByteArray());

    assertThat(reading.jcas().select(Quantity.class).single().getCoveredText()).isEqualTo("5 m");
    assertThat(reading.info().getPath()).isEqualTo("a.xmi");
  }

  @Test
  void stopsWhenInterrupted() {
    Input input = Inputs.of("a.html", "<p>5 m".getBytes(UTF_8)).iterator().next();
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Reading.of(input)).hasMessageContaining("interrupted");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
