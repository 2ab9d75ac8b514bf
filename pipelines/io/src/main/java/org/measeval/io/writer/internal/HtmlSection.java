package org.measeval.io.writer.internal;

import static java.util.stream.Collectors.joining;
import static org.measeval.io.writer.internal.Html.element;
import static org.measeval.io.writer.internal.Html.numberCell;
import static org.measeval.io.writer.internal.Html.text;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.pipelines.result.Location;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.Numbers;
import org.measeval.pipelines.result.SymbolDefinition;
import org.measeval.pipelines.result.TextSpan;

/** One paper in the report: its text beside its tables. */
final class HtmlSection {
  /** The commands that KaTeX cannot set, as they come from the siunitx package. */
  private static final Pattern SIUNITX =
      Pattern.compile("\\\\(?:SI|si|qty|num|unit|ang)(?:range|list|product)?\\b");

  private final DocumentResult result;
  private final Task task;
  private final HtmlText paper;
  private final Map<String, SymbolDefinition> symbolsById = new HashMap<>();

  HtmlSection(JCas jcas, DocumentResult result, Task task) {
    this.result = result;
    this.task = task;
    paper = new HtmlText(jcas);
    result.symbols().forEach(symbol -> symbolsById.put(symbol.id(), symbol));
  }

  static String id(String stem) {
    return "paper-" + stem.replace(' ', '/');
  }

  static boolean hasMath(String section) {
    return section.contains("<span class=\"math\">");
  }

  String render(DocumentName name) {
    String tables =
        (task.hasMeasurements() ? measurements() : "") + (task.hasSymbols() ? notation() : "");
    String panes =
        element("div", paper.render(), "class", "text") + element("div", tables, "class", "tables");
    return element(
            "section",
            header(name) + element("div", panes, "class", "panes"),
            "class",
            "paper",
            "id",
            id(name.stem()))
        + "\n";
  }

  private String header(DocumentName name) {
    String title = Objects.requireNonNullElse(result.title(), name.name());
    String source =
        Stream.of(name.name(), result.doi())
            .filter(item -> item != null && !item.equals(title))
            .collect(joining(" · "));
    String legend =
        Stream.concat(
                task.hasMeasurements()
                    ? Stream.of("quantity", "entity", "property", "qualifier")
                    : Stream.empty(),
                task.hasSymbols() ? Stream.of("symbol", "description") : Stream.empty())
            .map(part -> element("span", part, "data-lit", part))
            .collect(joining(" "));
    return element(
        "header",
        element("div", element("h1", text(title)) + small(text(source)) + warnings())
            + element("p", legend, "class", "legend")
            + Html.searchBox("Search the tables"));
  }

  private String warnings() {
    List<String> warnings = result.warnings();
    String items = warnings.stream().map(line -> element("li", text(line))).collect(joining());
    String summary = element("summary", Wording.count(warnings.size(), "warning"));
    return warnings.isEmpty() ? "" : element("details", summary + element("ul", items));
  }

  private String measurements() {
    return table(
        "Measurements",
        List.of("Quantity", "In SI", "Entity", "Property", "Qualifiers", "Where", "Conf."),
        result.measurements().stream().map(this::measurementRow).toList());
  }

  private String notation() {
    return table(
        "Notation",
        List.of("Symbol", "Meaning", "Mentions", "Defined at", "Conf."),
        result.symbols().stream().map(this::symbolRow).toList());
  }

  private static String table(String title, List<String> headings, List<String> rows) {
    String count = element("span", Integer.toString(rows.size()), "class", "count");
    String table =
        rows.isEmpty()
            ? element("p", "None found.")
            : Html.tableStart(title.toLowerCase(Locale.ROOT), headings)
                + String.join("\n", rows)
                + "</tbody></table>";
    return element(
        "div",
        element("h2", title + " " + count) + element("div", table, "class", "scroller"),
        "class",
        "group");
  }

  private String measurementRow(Measurement measurement) {
    String id = measurement.id();
    paper.mark(id, "quantity", measurement.span());
    paper.mark(id, "entity", measurement.entity());
    paper.mark(id, "property", measurement.property());
    measurement.qualifiers().forEach(qualifier -> paper.mark(id, "qualifier", qualifier.span()));
    String qualifiers =
        measurement.qualifiers().stream()
            .map(qualifier -> paper.excerpt(qualifier.span()))
            .collect(joining("; "));
    String written = measurement.span().text();
    String quantity =
        SIUNITX.matcher(written).find()
            ? text(Wording.printed(written))
            : paper.excerpt(measurement.span());
    return row(
        id,
        element("td", quantity + small(text(Wording.modifiers(measurement)))),
        valueCell(measurement),
        element("td", paper.excerpt(measurement.entity())),
        element("td", paper.excerpt(measurement.property()) + small(symbolOf(measurement))),
        element("td", qualifiers),
        placeCell(measurement.location(), measurement.span()),
        confidenceCell(measurement.span()));
  }

  private String symbolRow(SymbolDefinition symbol) {
    symbol.descriptions().forEach(words -> paper.mark(symbol.id(), "description", words.span()));
    symbol.mentions().forEach(mention -> paper.mark(symbol.id(), "symbol", mention));
    String meaning =
        symbol.descriptions().stream()
            .map(d -> (d.relation().equals("Count") ? "number of " : "") + paper.excerpt(d.span()))
            .distinct()
            .collect(joining("; "));
    return row(
        symbol.id(),
        element("td", HtmlText.math(symbol.latex())),
        element("td", meaning),
        numberCell(Integer.toString(symbol.mentions().size()), symbol.mentions().size()),
        placeCell(symbol.location(), symbol.span()),
        confidenceCell(symbol.surestDescription().span()));
  }

  private String symbolOf(Measurement measurement) {
    Measurement.SymbolReference reference = measurement.symbol();
    if (reference == null) {
      return "";
    }
    SymbolDefinition symbol = symbolsById.get(reference.id());
    return symbol == null
        ? HtmlText.math(reference.text())
        : HtmlText.math(symbol.latex()) + ": " + paper.excerpt(symbol.surestDescription().span());
  }

  /** Values sort within their SI unit, as only those compare. */
  private static String valueCell(Measurement measurement) {
    Measurement.Si si = measurement.si();
    Numbers numbers = si == null ? measurement.numbers() : si.numbers();
    String first =
        Stream.concat(
                Stream.of(numbers.value(), numbers.low(), numbers.high()),
                numbers.values().stream())
            .filter(Objects::nonNull)
            .map(BigDecimal::toString)
            .findFirst()
            .orElse("");
    String note = small(text(Objects.requireNonNullElse(measurement.note(), "")));
    return element(
        "td",
        text(Wording.standardValue(measurement)) + note,
        "data-unit",
        si == null ? "" : si.unit(),
        "data-number",
        first);
  }

  private static String placeCell(@Nullable Location location, TextSpan span) {
    return numberCell(text(Wording.place(location)), span.begin());
  }

  private static String confidenceCell(TextSpan span) {
    Double confidence = span.confidence();
    return confidence == null
        ? element("td", "")
        : numberCell(String.format(Locale.ROOT, "%.2f", confidence), confidence);
  }

  private static String row(String id, String... cells) {
    return element("tr", String.join("", cells), "data-id", id, "tabindex", "0");
  }

  private static String small(String html) {
    return html.isEmpty() ? "" : element("small", html);
  }
}
