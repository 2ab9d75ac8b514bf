package org.measeval.io.writer.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jsoup.nodes.Entities;

/** The building blocks of the report. Whatever comes from a paper passes through {@link #text}. */
final class Html {
  private Html() {}

  /** Escapes text for an element's content or a quoted attribute. */
  static String text(String text) {
    return Entities.escape(text).replace("\"", "&quot;");
  }

  /** An element around HTML, with attributes as names and values in turn. */
  static String element(String tag, String innerHtml, String... attributes) {
    StringBuilder html = new StringBuilder("<").append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      html.append(' ').append(attributes[i]).append("=\"");
      html.append(text(attributes[i + 1])).append('"');
    }
    return html.append('>').append(innerHtml).append("</").append(tag).append('>').toString();
  }

  /** A cell that sorts by a number rather than by what it shows. */
  static String numberCell(String innerHtml, Number number) {
    return element("td", innerHtml, "data-number", number.toString());
  }

  /** A sortable table, up to its first row. */
  static String tableStart(String kind, List<String> headings) {
    String cells =
        headings.stream()
            .map(heading -> element("th", element("button", heading), "scope", "col"))
            .collect(joining());
    return "<table class=\"" + kind + "\"><thead><tr>" + cells + "</tr></thead><tbody>\n";
  }

  static String searchBox(String label) {
    return "<input type=\"search\" placeholder=\"" + label + "\" aria-label=\"" + label + "\">";
  }
}
