package org.measeval.io.writer.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.CodePoints;
import org.measeval.engines.internal.latex.LatexScanner;
import org.measeval.engines.internal.latex.Macros;
import org.measeval.engines.internal.latex.MarkupStripper;
import org.measeval.pipelines.result.TextSpan;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/**
 * A document's text as HTML. Results overlap freely and elements cannot, so the text is cut at
 * every edge of a result, and each piece lists the results that cover it.
 */
final class HtmlText {
  private final String text;
  private final CodePoints offsets;
  private final boolean isLatex;
  private final Macros macros;
  private final NavigableMap<Integer, List<Mark>> edges = new TreeMap<>();
  private final NavigableMap<Integer, MathRegion> formulas = new TreeMap<>();

  HtmlText(JCas jcas) {
    text = Objects.requireNonNullElse(jcas.getDocumentText(), "");
    offsets = new CodePoints(text);
    isLatex = LatexScanner.isDocument(text);
    macros = Macros.collect(isLatex ? text : "");
    for (SkippedRegion region : jcas.select(SkippedRegion.class)) {
      add(new Mark(null, "skipped", region.getBegin(), region.getEnd()));
    }
    jcas.select(MathRegion.class).forEach(formula -> formulas.put(formula.getBegin(), formula));
  }

  /** Marks a span as the quantity, entity or other part of the result with this id. */
  void mark(String id, String part, @Nullable TextSpan span) {
    if (span != null) {
      add(new Mark(id, part, offsets.toUtf16(span.begin()), offsets.toUtf16(span.end())));
    }
  }

  /** The whole text, with its marks. */
  String render() {
    StringBuilder html = new StringBuilder();
    Set<Mark> open = new LinkedHashSet<>();
    int done = 0;
    for (var edge : edges.entrySet()) {
      html.append(piece(done, edge.getKey(), open));
      done = edge.getKey();
      for (Mark mark : edge.getValue()) {
        if (mark.end() == done) {
          open.remove(mark);
        } else {
          open.add(mark);
        }
      }
    }
    return html.append(piece(done, text.length(), open)).toString();
  }

  /** A span for a table cell. Its formulas are set as math, even those that it holds a part of. */
  String excerpt(@Nullable TextSpan span) {
    if (span == null) {
      return "";
    }
    StringBuilder html = new StringBuilder();
    int done = offsets.toUtf16(span.begin());
    int end = offsets.toUtf16(span.end());
    int first = Objects.requireNonNullElse(formulas.floorKey(done), done);
    for (MathRegion formula : formulas.subMap(first, end).values()) {
      int from = Math.max(done, formula.getContentBegin());
      int to = Math.min(end, formula.getContentEnd());
      if (from < to) {
        html.append(prose(done, Math.max(done, formula.getBegin())));
        html.append(math(macros.expand(text.substring(from, to))));
        done = Math.min(end, formula.getEnd());
      }
    }
    return html.append(prose(done, end)).toString();
  }

  private String prose(int begin, int end) {
    String source = text.substring(begin, end);
    return Html.text(isLatex ? MarkupStripper.strip(source, List.of(), List.of()).text() : source);
  }

  /** LaTeX that the page's script sets as math. Where that fails, the source stays. */
  static String math(String latex) {
    return Html.element("span", Html.text(latex), "class", "math");
  }

  private void add(Mark mark) {
    edges.computeIfAbsent(mark.begin(), offset -> new ArrayList<>()).add(mark);
    edges.computeIfAbsent(mark.end(), offset -> new ArrayList<>()).add(mark);
  }

  private String piece(int begin, int end, Set<Mark> open) {
    String html = Html.text(text.substring(begin, end));
    if (open.isEmpty()) {
      return html;
    }
    Set<String> parts = new TreeSet<>();
    List<String> marks = new ArrayList<>();
    boolean focusable = false;
    for (Mark mark : open) {
      parts.add(mark.part());
      if (mark.id() != null) {
        marks.add(mark.id() + ":" + mark.part());
      }
      focusable |= mark.begin() == begin && mark.part().equals("quantity");
    }
    List<String> attributes = new ArrayList<>(List.of("class", String.join(" ", parts)));
    if (!marks.isEmpty()) {
      attributes.addAll(List.of("data-marks", String.join(" ", marks)));
    }
    if (focusable) {
      attributes.addAll(List.of("tabindex", "0"));
    }
    return Html.element("span", html, attributes.toArray(String[]::new));
  }

  private record Mark(@Nullable String id, String part, int begin, int end) {}
}
