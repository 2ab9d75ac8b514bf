package org.measeval.io.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.measeval.io.reader.Reading.write;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.collection.CollectionReaderDescription;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaperReaderTest {

  private static List<String> read(Object... parameters) throws UIMAException {
    return read(CollectionReaderFactory.createReaderDescription(PaperReader.class, parameters));
  }

  private static List<String> read(CollectionReaderDescription reader) {
    List<String> documents = new ArrayList<>();
    for (JCas jcas : SimplePipeline.iteratePipeline(reader)) {
      Reading reading = new Reading(jcas);
      String id = DocumentMetaData.get(jcas).getDocumentId();
      documents.add(
          id
              + " "
              + jcas.getDocumentLanguage()
              + " "
              + reading.text().strip()
              + " "
              + reading.warnings().size());
    }
    return documents;
  }

  @Test
  void choosesFilesByDkproPatterns(@TempDir Path folder) throws IOException, UIMAException {
    write(folder, "a.txt", "A");
    write(folder, "sub/a.txt", "B");
    write(folder, "sub/c.html", "<p>C");

    assertThat(read(PaperReader.description(folder)))
        .containsExactly(
            "a.txt x-unspecified A 0",
            "sub/a.txt x-unspecified B 0",
            "sub/c.html x-unspecified C 0");
    assertThat(read(PaperReader.description(folder, "[+]**/*.txt", "[-]a.*")))
        .containsExactly("sub/a.txt x-unspecified B 0");
    assertThat(read("sourceLocation", folder.toUri() + "sub/*.html", "language", "en"))
        .containsExactly("c.html en C 0");
  }

  @Test
  void takesAnEncodingThatItCannotDetect(@TempDir Path folder) throws IOException, UIMAException {
    Path file =
        Files.write(folder.resolve("a.txt"), "5 μm".getBytes(Charset.forName("ISO-8859-7")));
    assertThat(read("sourceLocation", file.toString(), "sourceEncoding", "ISO-8859-7"))
        .containsExactly("a.txt x-unspecified 5 μm 0");
  }

  @Test
  void goesOnAfterABadFileOnlyIfAsked(@TempDir Path folder) throws IOException, UIMAException {
    write(folder, "a.pdf", "no PDF");
    write(folder, "b.txt", "B");

    assertThatThrownBy(() -> read(PaperReader.description(folder)))
        .hasStackTraceContaining("a.pdf: it is named as a PDF");
    assertThat(read("sourceLocation", folder.toString(), "failOnError", false))
        .containsExactly("a.pdf x-unspecified  1", "b.txt x-unspecified B 0");
  }

  @Test
  void validatesItsParameters(@TempDir Path folder) {
    assertThatThrownBy(() -> read(PaperReader.description(folder.resolve("gone"))))
        .hasStackTraceContaining("which does not exist");
    assertThatThrownBy(() -> read("sourceLocation", folder.toString(), "sourceEncoding", "x y"))
        .hasStackTraceContaining("sourceEncoding is 'x y'");
  }
}
