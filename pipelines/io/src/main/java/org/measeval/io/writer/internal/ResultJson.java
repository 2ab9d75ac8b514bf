package org.measeval.io.writer.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.pipelines.result.Location;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.Measurement.Qualification;
import org.measeval.pipelines.result.Measurement.Si;
import org.measeval.pipelines.result.Measurement.SymbolReference;
import org.measeval.pipelines.result.Numbers;
import org.measeval.pipelines.result.SymbolDefinition;
import org.measeval.pipelines.result.SymbolDefinition.Description;
import org.measeval.pipelines.result.TextSpan;

/** The JSON form of results. Its keys are a contract, so they are spelled out here. */
public final class ResultJson {
  private static final int FORMAT_VERSION = 1;
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private ResultJson() {}

  /** A document on one line. A task that ran has its list even if that is empty. */
  public static String line(DocumentResult result, Task task) {
    ObjectNode node = header(result.document()).put("doi", result.doi());
    node.put("title", result.title()).removeNulls();
    if (task.hasMeasurements()) {
      node.putArray("measurements").addAll(each(result.measurements(), ResultJson::measurement));
    }
    if (task.hasSymbols()) {
      node.putArray("symbols").addAll(each(result.symbols(), ResultJson::symbol));
    }
    node.set("warnings", list(result.warnings(), NODES::textNode));
    return node.removeNulls().toString();
  }

  /** The line for a document that failed. */
  public static String failureLine(String document, String error) {
    return header(document).put("error", error).toString();
  }

  static ObjectNode measurement(Measurement measurement) {
    ObjectNode node = NODES.objectNode().put("id", measurement.id());
    node.setAll(span(measurement.span()));
    node.put("role", measurement.role());
    node.set("modifiers", list(measurement.modifiers(), NODES::textNode));
    node.setAll(numbers(measurement.numbers()));
    node.put("unit", measurement.unit()).put("ucum", measurement.ucum());
    node.put("basis", measurement.basis());
    node.set("si", optional(measurement.si(), ResultJson::si));
    node.set("entity", optional(measurement.entity(), ResultJson::span));
    node.set("property", optional(measurement.property(), ResultJson::span));
    node.set("qualifiers", list(measurement.qualifiers(), ResultJson::qualifier));
    node.set("symbol", optional(measurement.symbol(), ResultJson::reference));
    node.put("sentence", measurement.sentence());
    node.set("location", optional(measurement.location(), ResultJson::location));
    return node.put("note", measurement.note()).removeNulls();
  }

  static ObjectNode symbol(SymbolDefinition symbol) {
    ObjectNode node = NODES.objectNode().put("id", symbol.id());
    node.setAll(span(symbol.span()));
    node.put("latex", symbol.latex());
    node.set("descriptions", list(symbol.descriptions(), ResultJson::description));
    node.set("mentions", list(symbol.mentions(), ResultJson::span));
    node.set("location", optional(symbol.location(), ResultJson::location));
    return node.removeNulls();
  }

  private static ObjectNode header(@Nullable String document) {
    return NODES.objectNode().put("formatVersion", FORMAT_VERSION).put("document", document);
  }

  private static ObjectNode span(TextSpan span) {
    ObjectNode node = NODES.objectNode().put("text", span.text());
    node.put("begin", span.begin()).put("end", span.end());
    return node.put("confidence", span.confidence()).removeNulls();
  }

  private static ObjectNode numbers(Numbers numbers) {
    ObjectNode node = NODES.objectNode();
    node.set("value", optional(numbers.value(), ResultJson::number));
    node.set("low", optional(numbers.low(), ResultJson::number));
    node.set("high", optional(numbers.high(), ResultJson::number));
    node.set("lowExclusive", flag(numbers.lowExclusive()));
    node.set("highExclusive", flag(numbers.highExclusive()));
    node.set("values", list(numbers.values(), ResultJson::number));
    node.set("dimensions", flag(numbers.dimensions()));
    node.set("tolerance", optional(numbers.tolerance(), ResultJson::number));
    node.set("toleranceLow", optional(numbers.toleranceLow(), ResultJson::number));
    node.set("toleranceHigh", optional(numbers.toleranceHigh(), ResultJson::number));
    return node.removeNulls();
  }

  private static JsonNode number(BigDecimal number) {
    return NODES.rawValueNode(new RawValue(Wording.digits(number)));
  }

  private static ObjectNode si(Si si) {
    return NODES.objectNode().put("unit", si.unit()).setAll(numbers(si.numbers()));
  }

  private static ObjectNode qualifier(Qualification qualifier) {
    ObjectNode node = span(qualifier.span()).put("qualifies", qualifier.qualifies());
    node.set("measurements", list(qualifier.measurements(), NODES::textNode));
    return node.removeNulls();
  }

  private static ObjectNode reference(SymbolReference symbol) {
    ObjectNode node = NODES.objectNode().put("id", symbol.id()).put("text", symbol.text());
    return node.put("description", symbol.description()).removeNulls();
  }

  private static ObjectNode description(Description description) {
    return span(description.span()).put("relation", description.relation());
  }

  private static ObjectNode location(Location location) {
    ObjectNode node = NODES.objectNode().put("file", location.file());
    node.put("line", location.line()).put("page", location.page());
    return node.put("section", location.section()).put("zone", location.zone()).removeNulls();
  }

  private static JsonNode flag(boolean set) {
    return set ? NODES.booleanNode(true) : NODES.nullNode();
  }

  private static <T> JsonNode optional(@Nullable T value, Function<T, JsonNode> toJson) {
    return value == null ? NODES.nullNode() : toJson.apply(value);
  }

  private static <T> JsonNode list(List<T> values, Function<T, JsonNode> toJson) {
    return values.isEmpty() ? NODES.nullNode() : NODES.arrayNode().addAll(each(values, toJson));
  }

  private static <T> List<JsonNode> each(List<T> values, Function<T, JsonNode> toJson) {
    return values.stream().map(toJson).toList();
  }
}
