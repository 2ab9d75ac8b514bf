package org.measeval.io.writer.internal;

import static org.measeval.io.writer.internal.Html.element;
import static org.measeval.io.writer.internal.Html.text;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;

/** What surrounds the papers on a page of the report: its head, its index and its scripts. */
final class HtmlPage {
  static final String INDEX_END = "</tbody></table></section>\n";
  static final String MATH_FILE = "katex.js";
  static final String LINKED_MATH_SCRIPT = element("script", "", "src", MATH_FILE);

  private static final String STYLE = Resources.text("report.css");
  private static final String SCRIPT = Resources.text("report.js");

  private HtmlPage() {}

  static String start(String title, @Nullable String indexLink) {
    return """
        <!DOCTYPE html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="generator" content="MeasEval">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
        style-src 'unsafe-inline'; script-src 'unsafe-inline' 'self' file:">
        <link rel="icon" href="data:,">
        """
        + element("title", text(title) + " – MeasEval")
        + element("style", STYLE)
        + "</head><body>\n"
        + (indexLink == null ? "" : element("nav", element("a", "All papers", "href", indexLink)));
  }

  static String end(String mathScript) {
    return mathScript + element("script", SCRIPT) + "</body></html>\n";
  }

  static String indexStart(Task task) {
    List<String> headings = new ArrayList<>(List.of("Paper", "Input"));
    if (task.hasMeasurements()) {
      headings.add("Measurements");
    }
    if (task.hasSymbols()) {
      headings.add("Symbols");
    }
    headings.add("Warnings");
    return "<section class=\"index\">"
        + element("header", element("h1", "Papers") + Html.searchBox("Search the papers"))
        + Html.tableStart("papers", headings);
  }

  static String indexRow(String title, @Nullable String link, String cells) {
    String name = link == null ? text(title) : element("a", text(title), "href", link);
    return element("tr", element("td", name) + cells) + "\n";
  }

  static String indexCells(DocumentResult result, Task task) {
    return element("td", text(Objects.requireNonNullElse(result.document(), "")))
        + (task.hasMeasurements() ? countCell(result.measurements()) : "")
        + (task.hasSymbols() ? countCell(result.symbols()) : "")
        + countCell(result.warnings());
  }

  static String failureCells(String error, Task task) {
    return element("td", text(error), "class", "failure", "colspan", task == Task.ALL ? "4" : "3");
  }

  static String inlineMathScript() throws IOException {
    return element("script", mathLibrary().replace("</script", "<\\/script"));
  }

  /** KaTeX with its licence. The report asks it for MathML, which needs no fonts or styles. */
  static String mathLibrary() throws IOException {
    Properties jar = new Properties();
    jar.load(
        new StringReader(Resources.text("/META-INF/maven/org.webjars.npm/katex/pom.properties")));
    String folder = "/META-INF/resources/webjars/katex/" + jar.getProperty("version");
    return "/* KaTeX\n"
        + Resources.text(folder + "/LICENSE")
        + "*/\n"
        + Resources.text(folder + "/dist/katex.min.js");
  }

  private static String countCell(List<?> items) {
    return Html.numberCell(Integer.toString(items.size()), items.size());
  }
}
