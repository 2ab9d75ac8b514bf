package org.measeval.io.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.Span;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.io.reader.internal.document.Outline;
import org.measeval.type.DocumentInfo;
import org.measeval.type.DocumentWarning;
import org.measeval.type.SkippedRegion;
import org.measeval.type.SourceRegion;

/** What a reader put into the tests' one CAS, as readable strings. The next reading replaces it. */
record Reading(JCas jcas) {
  private static final JCas SHARED = newCas();

  static Reading of(Input input) throws IOException {
    SHARED.reset();
    input.read(SHARED);
    return new Reading(SHARED);
  }

  static Reading of(String name, byte[] content) throws IOException {
    return of(only(Inputs.of(name, content)));
  }

  static Reading of(String name, String content) throws IOException {
    return of(name, content.getBytes(UTF_8));
  }

  static Reading of(Path path) throws IOException {
    return of(only(inputs(path)));
  }

  static List<Input> inputs(Path... paths) {
    return list(
        Inputs.of(Stream.of(paths).map(Path::toString).toList(), InputStream.nullInputStream()));
  }

  static List<Input> list(Iterable<Input> inputs) {
    List<Input> list = new ArrayList<>();
    inputs.forEach(list::add);
    return list;
  }

  static Path write(Path folder, String name, String content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    return Files.writeString(file, content);
  }

  String text() {
    return jcas.getDocumentText();
  }

  DocumentInfo info() {
    return jcas.select(DocumentInfo.class).single();
  }

  List<String> paragraphs() {
    return jcas.select(Paragraph.class).map(Annotation::getCoveredText).toList();
  }

  List<String> skipped() {
    return jcas.select(SkippedRegion.class)
        .map(region -> region.getReason() + ": " + region.getCoveredText())
        .toList();
  }

  List<String> warnings() {
    return jcas.select(DocumentWarning.class).map(DocumentWarning::getMessage).toList();
  }

  /** File, line, page, section and zone of some words, as far as they are known. */
  String locationOf(String words) {
    int offset = text().indexOf(words);
    assertThat(offset).as("offset of '%s'", words).isNotNegative();
    SourceRegion region =
        jcas.select(SourceRegion.class)
            .filter(r -> r.getBegin() <= offset && offset < r.getEnd())
            .findFirst()
            .orElseThrow();
    int line = region.getLine() + Outline.lineBreaks(text(), new Span(region.getBegin(), offset));
    return String.join(
        " | ",
        Stream.of(
                region.getFile() == null ? null : Path.of(region.getFile()).getFileName(),
                region.getLine() == 0 ? null : "line " + line,
                region.getPage() == 0 ? null : "page " + region.getPage(),
                region.getSection(),
                region.getZone())
            .filter(Objects::nonNull)
            .map(String::valueOf)
            .toList());
  }

  private static Input only(Iterable<Input> inputs) {
    List<Input> all = list(inputs);
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  private static JCas newCas() {
    try {
      return JCasFactory.createJCas();
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
  }
}
