package org.measeval.io.corpus.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.CodePoints;

/**
 * Reads a corpus in the format of SemEval-2021 Task 8: a folder with {@code text/} and {@code
 * tsv/}, or with the {@code .txt} and {@code .tsv} files side by side.
 */
public final class MeasEvalCorpus {
  private MeasEvalCorpus() {}

  /** The paragraphs with their labels, sorted by id. Every label is checked against its text. */
  public static List<MeasEvalDocument> read(Path folder) throws IOException {
    List<Path> texts = CorpusFiles.list(CorpusFiles.subfolderOrSelf(folder, "text"), ".txt");
    if (texts.isEmpty() || !Files.isDirectory(folder)) {
      throw new CorpusException(
          folder,
          "it is not a MeasEval corpus. Give a folder that holds text/ and tsv/, or .txt and .tsv"
              + " files side by side.");
    }
    Map<String, Path> tables = new TreeMap<>();
    tables(folder).forEach(table -> tables.put(CorpusFiles.stem(table), table));
    List<MeasEvalDocument> documents = new ArrayList<>();
    for (Path text : texts) {
      documents.add(document(text, tables.remove(CorpusFiles.stem(text))));
    }
    if (!tables.isEmpty()) {
      Path orphan = tables.values().iterator().next();
      throw new CorpusException(
          orphan, "its text is missing. Add " + CorpusFiles.stem(orphan) + ".txt to the corpus.");
    }
    return documents;
  }

  /** The rows of one TSV file, or of all those in a folder or its {@code tsv/}. Needs no text. */
  public static List<MeasEvalRow> readRows(Path path) throws IOException {
    List<Path> tables = tables(path);
    if (tables.isEmpty()) {
      throw new CorpusException(
          path, "it holds no .tsv file. Give a MeasEval TSV file or a folder of them.");
    }
    List<MeasEvalRow> rows = new ArrayList<>();
    Map<String, Path> homes = new HashMap<>();
    for (Path table : tables) {
      for (MeasEvalRow row : MeasEvalTsv.read(table)) {
        Path home = homes.computeIfAbsent(row.docId(), docId -> table);
        if (!home.equals(table)) {
          throw new CorpusException(
              table, row.docId() + " is labelled in " + home + " too. Remove one of the two.");
        }
        rows.add(row);
      }
    }
    return rows;
  }

  private static List<Path> tables(Path path) throws IOException {
    return CorpusFiles.list(CorpusFiles.subfolderOrSelf(path, "tsv"), ".tsv");
  }

  private static MeasEvalDocument document(Path textFile, @Nullable Path table) throws IOException {
    String id = CorpusFiles.stem(textFile);
    String text = CorpusFiles.read(textFile);
    if (table == null) {
      return new MeasEvalDocument(id, text, List.of());
    }
    List<MeasEvalRow> rows = MeasEvalTsv.read(table);
    Optional<MeasEvalRow> misfit = firstMisfit(text, rows);
    if (misfit.isEmpty()) {
      return new MeasEvalDocument(id, text, rows);
    }
    // A checkout on Windows changes the line ends of the text, but not the offsets.
    String original = text.replace("\r\n", "\n");
    if (firstMisfit(original, rows).isEmpty()) {
      return new MeasEvalDocument(id, original, rows);
    }
    MeasEvalRow row = misfit.get();
    throw new CorpusException(
        table,
        "%s says \"%s\", but %s does not have that at %s-%s. Correct the offsets, which count code points."
            .formatted(row.id(), row.text(), textFile.getFileName(), row.start(), row.end()));
  }

  private static Optional<MeasEvalRow> firstMisfit(String text, List<MeasEvalRow> rows) {
    CodePoints offsets = new CodePoints(text);
    return rows.stream().filter(row -> !fits(row, text, offsets)).findFirst();
  }

  private static boolean fits(MeasEvalRow row, String text, CodePoints offsets) {
    return row.end() <= offsets.length()
        && text.substring(offsets.toUtf16(row.start()), offsets.toUtf16(row.end()))
            .equals(row.text());
  }
}
