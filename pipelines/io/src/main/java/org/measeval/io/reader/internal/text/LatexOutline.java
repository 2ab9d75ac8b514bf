package org.measeval.io.reader.internal.text;

import java.io.InterruptedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexSource;
import org.measeval.engines.internal.latex.Macros;
import org.measeval.engines.internal.latex.MarkupStripper;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.Outline;
import org.measeval.io.reader.internal.document.Zone;

/** Finds the title, DOI, sections, abstract and captions of a LaTeX text. */
final class LatexOutline {
  private static final Pattern LANDMARK =
      Pattern.compile(
          "\\\\(title|abstract|(?:sub|table)?caption|chapter|(?:sub){0,2}section"
              + "|(?:begin|end)\\{abstract})(?:(?<=})|(?![a-zA-Z]))|(pdftitle) ?=");
  private static final Pattern DOI_COMMAND =
      Pattern.compile(
          "(?m)^[^%\\r\\n]{0,20}\\\\(?i:(?:journal|article|paper|acm)?doi)}?\\{(10\\.[^{}]{1,200})}");
  private static final Pattern SECTION = Pattern.compile("\\\\(?:section\\*?\\{|bibitem)");
  private static final Pattern NOTE =
      Pattern.compile("\\\\(?:footnote|thanks|t?note(?:ref|mark))\\b");
  private static final int LONGEST_HEADING = 1_000;

  private final String text;
  private final LatexSource source;
  private final Macros macros;
  private final Layout layout;
  private final Outline outline;
  private Zone zone = Zone.BODY;
  private @Nullable String pdfTitle;

  LatexOutline(String text, Macros macros, Layout layout) {
    this.text = text;
    this.macros = macros;
    this.layout = layout;
    source = new LatexSource(text, true);
    outline = layout.outline();
  }

  void mark() throws InterruptedIOException {
    outline.zone(0, zone);
    // Further on, a DOI is that of a cited work.
    Matcher section = SECTION.matcher(source.code());
    Matcher doi =
        DOI_COMMAND.matcher(text).region(0, section.find() ? section.start() : text.length());
    if (doi.find()) {
      layout.offerDoi(doi.group(1));
    }
    Matcher landmark = LANDMARK.matcher(source.code());
    while (landmark.find()) {
      Limit.checkTime();
      String name = landmark.group(1) != null ? landmark.group(1) : landmark.group(2);
      Span argument = source.group(source.skipOptions(landmark.end()));
      if (name.equals("begin{abstract}")) {
        enter(landmark.start(), "Abstract");
      } else if (name.equals("end{abstract}")) {
        enter(landmark.end(), "");
      } else if (argument != null && !text.startsWith("{#", argument.begin())) {
        mark(name, landmark.start(), argument);
      }
    }
    layout.offerTitle(pdfTitle);
  }

  private void mark(String command, int begin, Span argument) {
    switch (command) {
      case "pdftitle" -> pdfTitle = words(argument);
      case "title" -> {
        layout.offerTitle(words(argument));
        enclose(begin, argument, Zone.TITLE);
      }
      case "abstract" -> enclose(begin, argument, Zone.ABSTRACT);
      case "caption", "subcaption", "tablecaption" -> enclose(begin, argument, Zone.CAPTION);
      default -> enter(begin, words(argument));
    }
  }

  private void enter(int offset, String heading) {
    zone = Zone.under(heading);
    outline.section(offset, heading);
    outline.zone(offset, zone);
  }

  private void enclose(int begin, Span argument, Zone inner) {
    outline.zone(begin, inner);
    outline.zone(argument.end(), zone);
  }

  private String words(Span argument) {
    int end = Math.min(argument.end() - 1, argument.begin() + LONGEST_HEADING);
    Matcher note = NOTE.matcher(source.code()).region(argument.begin(), end);
    String latex =
        macros.expand(text.substring(argument.begin() + 1, note.find() ? note.start() : end));
    return MarkupStripper.strip(latex, true).text().strip().replaceAll("\\s+", " ");
  }
}
