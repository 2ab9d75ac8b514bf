package org.measeval.io.corpus.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.measeval.io.corpus.internal.MeasEvalRow.Relation;

/** Reads and writes one MeasEval TSV file. */
public final class MeasEvalTsv {
  private static final List<String> COLUMNS =
      List.of(
          "docId", "annotSet", "annotType", "startOffset", "endOffset", "annotId", "text", "other");
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setDelimiter('\t').setRecordSeparator('\n').get();
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private MeasEvalTsv() {}

  /** The rows of a file. An empty file has none. */
  public static List<MeasEvalRow> read(Path file) throws IOException {
    List<MeasEvalRow> rows = new ArrayList<>();
    List<String> header = List.of();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(CorpusFiles.read(file), FORMAT)) {
      for (CSVRecord record : parser) {
        line = parser.getCurrentLineNumber();
        if (record.stream().allMatch(String::isBlank)) {
          continue;
        }
        if (header.isEmpty()) {
          header = header(record);
        } else {
          rows.add(row(cells(header, record)));
        }
      }
    } catch (UncheckedIOException e) {
      throw new CorpusException(
          file,
          "a quotation mark after line "
              + line
              + " is out of place. Enclose that cell in quotation marks, and double those within.",
          e);
    } catch (IllegalArgumentException e) {
      throw new CorpusException(file, "line " + line + ": " + e.getMessage(), e);
    }
    MeasEvalSets.check(file, rows);
    return rows;
  }

  /** Writes the header and the rows. */
  public static void write(List<MeasEvalRow> rows, Appendable out) throws IOException {
    FORMAT.printRecord(out, COLUMNS.toArray());
    for (MeasEvalRow row : rows) {
      FORMAT.printRecord(
          out,
          row.docId(),
          row.set(),
          row.type().label(),
          row.start(),
          row.end(),
          row.id(),
          row.text(),
          other(row));
    }
  }

  private static List<String> header(CSVRecord record) {
    List<String> header = record.stream().map(String::strip).toList();
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    names.addAll(header);
    if (!names.containsAll(COLUMNS)) {
      throw new IllegalArgumentException(
          "this is not a MeasEval header. Begin the file with these names, parted by tabs: "
              + String.join(" ", COLUMNS));
    }
    return header;
  }

  private static Cells cells(List<String> header, CSVRecord record) {
    if (record.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
      throw new IllegalArgumentException(
          "it has more cells than the header. Put a cell that holds a tab in quotation marks.");
    }
    Map<String, String> byColumn = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int i = 0; i < Math.min(header.size(), record.size()); i++) {
      byColumn.put(header.get(i), record.get(i));
    }
    return new Cells(byColumn);
  }

  private static MeasEvalRow row(Cells cells) {
    int start = cells.number("startOffset");
    int end = cells.number("endOffset");
    if (end <= start) {
      throw new IllegalArgumentException(
          start + "-" + end + " is not a span. Give an endOffset above the startOffset.");
    }
    MeasEvalRow.Type type = type(cells.required("annotType").strip());
    JsonNode other = cells.object("other");
    boolean quantity = type == MeasEvalRow.Type.QUANTITY;
    return new MeasEvalRow(
        cells.required("docId").strip(),
        cells.number("annotSet"),
        type,
        start,
        end,
        cells.required("annotId").strip(),
        coveredText(cells.required("text"), end - start),
        quantity && other.hasNonNull("unit") ? string(other.get("unit"), "unit") : null,
        quantity && other.hasNonNull("mods") ? modifiers(other.get("mods")) : List.of(),
        quantity ? null : relation(other));
  }

  // The score counts pieces of the text by its offsets, and can exceed 1 if the two disagree.
  private static String coveredText(String cell, int length) {
    return Stream.of(cell, cell.replace("\r\n", "\n"))
        .filter(text -> text.codePointCount(0, text.length()) == length)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the offsets span %s code points, but \"%s\" does not. Correct one of them."
                        .formatted(length, cell)));
  }

  private static MeasEvalRow.Type type(String label) {
    return Arrays.stream(MeasEvalRow.Type.values())
        .filter(type -> type.label().equals(label))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the annotType \"%s\" is unknown. Use one of %s."
                        .formatted(
                            label,
                            Arrays.stream(MeasEvalRow.Type.values())
                                .map(MeasEvalRow.Type::label)
                                .toList())));
  }

  private static List<String> modifiers(JsonNode mods) {
    if (!mods.isArray()) {
      throw new IllegalArgumentException("mods is not a list. Write it as [\"IsRange\"].");
    }
    return mods.valueStream().map(modifier -> string(modifier, "a modifier")).toList();
  }

  private static @Nullable Relation relation(JsonNode other) {
    if (other.isEmpty()) {
      return null;
    }
    String label = other.fieldNames().next();
    if (other.size() > 1 || !Relation.LABELS.contains(label)) {
      throw new IllegalArgumentException(
          other + " is not a relation. Give just one of " + Relation.LABELS + ".");
    }
    JsonNode target = other.get(label);
    return new Relation(label, target.isInt() ? target.asText() : string(target, label));
  }

  private static String string(JsonNode node, String what) {
    if (!node.isTextual()) {
      throw new IllegalArgumentException(what + " is " + node + ". Write it as a JSON string.");
    }
    return node.textValue();
  }

  private static String other(MeasEvalRow row) {
    ObjectNode other = JSON.createObjectNode();
    if (!row.modifiers().isEmpty()) {
      other.set("mods", JSON.valueToTree(row.modifiers()));
    }
    if (row.unit() != null) {
      other.put("unit", row.unit());
    }
    Relation relation = row.relation();
    if (relation != null) {
      other.put(relation.label(), relation.target());
    }
    return other.isEmpty() ? "" : other.toString();
  }

  private record Cells(Map<String, String> byColumn) {
    String required(String column) {
      String cell = byColumn.getOrDefault(column, "");
      if (cell.isEmpty()) {
        throw new IllegalArgumentException(
            column + " is missing. Fill it in, and part the cells by tabs.");
      }
      return cell;
    }

    int number(String column) {
      return WholeNumber.parse(column, required(column));
    }

    JsonNode object(String column) {
      String cell = byColumn.getOrDefault(column, "");
      try {
        return cell.isBlank() || cell.strip().equals("null")
            ? JSON.createObjectNode()
            : JSON.readValue(cell, ObjectNode.class);
      } catch (JsonProcessingException e) {
        throw new IllegalArgumentException(
            column + " is " + cell + ". Give a JSON object, such as {\"unit\": \"kg\"}.", e);
      }
    }
  }
}
