package org.measeval.io.writer.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.SymbolDefinition;

/** Flattens the JSON form of results into rows. A column's name is its JSON path. */
final class CsvSheet {
  static final CsvSheet MEASUREMENTS =
      new CsvSheet(
          """
          document id text value low high lowExclusive highExclusive tolerance toleranceLow
          toleranceHigh member dimensions unit ucum basis si_value si_low si_high si_tolerance
          si_toleranceLow si_toleranceHigh si_unit role modifiers entity property qualifiers
          symbol symbol_id symbol_description note sentence confidence entity_confidence
          property_confidence qualifiers_confidence qualifiers_qualifies qualifiers_measurements
          begin end entity_begin entity_end property_begin property_end qualifiers_begin
          qualifiers_end location_file location_line location_page location_section location_zone
          doi title
          """);

  static final CsvSheet SYMBOLS =
      new CsvSheet(
          """
          document id text latex description description_relation mentions confidence
          description_confidence begin end description_begin description_end location_file
          location_line location_page location_section location_zone doi title
          """);

  /** What a spreadsheet would run as a formula, even within quotation marks. */
  private static final Pattern FORMULA_START = Pattern.compile("[=+\\-@＝＋－＠]");

  /** A longer cell makes Excel shift the rest of the row. */
  private static final int MAX_CELL_LENGTH = 32_000;

  private final List<String> columns;

  private CsvSheet(String columns) {
    this.columns = List.of(columns.strip().split("\\s+", -1));
  }

  String header() {
    return line(columns);
  }

  /** A row for each measurement, or for each member of its list. */
  static String measurementRows(DocumentResult result) {
    StringBuilder rows = new StringBuilder();
    for (Measurement measurement : result.measurements()) {
      ObjectNode row = withDocument(ResultJson.measurement(measurement), result);
      int members = row.path("values").size();
      if (members == 0) {
        rows.append(MEASUREMENTS.row(row));
      }
      for (int i = 0; i < members; i++) {
        row.put("member", i + 1).set("value", row.path("values").get(i));
        if (row.get("si") instanceof ObjectNode si) {
          si.set("value", si.path("values").get(i));
        }
        rows.append(MEASUREMENTS.row(row));
      }
    }
    return rows.toString();
  }

  /** A row for each description of each symbol. */
  static String symbolRows(DocumentResult result) {
    StringBuilder rows = new StringBuilder();
    for (SymbolDefinition symbol : result.symbols()) {
      ObjectNode row = withDocument(ResultJson.symbol(symbol), result);
      row.put("mentions", symbol.mentions().size());
      for (JsonNode description : row.path("descriptions")) {
        rows.append(SYMBOLS.row(row.set("description", description)));
      }
    }
    return rows.toString();
  }

  private static ObjectNode withDocument(ObjectNode row, DocumentResult result) {
    return row.put("document", result.document())
        .put("doi", result.doi())
        .put("title", result.title());
  }

  private String row(ObjectNode row) {
    return line(columns.stream().map(column -> cell(row, column)).toList());
  }

  private static String cell(ObjectNode row, String column) {
    String[] path = column.split("_", -1);
    JsonNode field = row.path(path[0]);
    String cell =
        (field.isArray() ? field.valueStream().toList() : List.of(field))
            .stream()
                .map(item -> text(path.length > 1 ? item.path(path[1]) : item))
                .collect(joining("; "));
    return cell.length() > MAX_CELL_LENGTH ? cell.substring(0, MAX_CELL_LENGTH) + "…" : cell;
  }

  private static String text(JsonNode node) {
    if (node.isMissingNode() || node.isNull()) {
      return "";
    } else if (node.isObject()) {
      return text(node.path("text"));
    } else if (node.isArray()) {
      return node.valueStream().map(CsvSheet::text).collect(joining(" "));
    } else if (!node.isTextual()) {
      return node.toString();
    }
    String text = Wording.oneLine(node.textValue());
    return FORMULA_START.matcher(text).lookingAt() ? "'" + text : text;
  }

  private static String line(List<String> cells) {
    return CSVFormat.EXCEL.format(cells.toArray()) + "\r\n";
  }
}
