package org.measeval.engines.internal.latex;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.text.Formula;
import org.measeval.engines.internal.text.Skip;
import org.measeval.engines.internal.text.Structure;
import org.measeval.engines.internal.text.Whitespace;

/** Finds the math and the markup of a text in one pass, without recursion. */
public final class LatexScanner {
  private static final Pattern DOCUMENT =
      Pattern.compile(
          "^\\h{0,40}\\\\(?:documentclass|usepackage|begin\\{document\\}"
              + "|(?:chapter|(?:sub){0,2}section)\\*?\\{)",
          Pattern.MULTILINE);
  private static final Pattern COMMENT_LINE = Pattern.compile("^%", Pattern.MULTILINE);
  private static final Pattern PERCENTAGE = Pattern.compile("\\d[\\s\\h]{0,2}(?:\\\\ )?%");
  private static final Pattern COMMAND = Pattern.compile("\\\\[a-zA-Z]{2}");

  private final LatexSource source;
  private final String code;
  private final Lookahead lookahead;
  private final MathDelimiters delimiters;
  private final List<Formula> formulas = new ArrayList<>();
  private final List<Skip> skips = new ArrayList<>();
  private final List<Integer> breaks = new ArrayList<>();
  private int endOfMath;

  private LatexScanner(String text, boolean document) {
    source = new LatexSource(text, document);
    code = source.code();
    lookahead = new Lookahead(code);
    delimiters = new MathDelimiters(source);
  }

  /** Whether a text is a LaTeX file or a part of one, rather than prose with some formulas. */
  public static boolean isDocument(String text) {
    return COMMAND.matcher(text).find()
        && (DOCUMENT.matcher(text).find()
            || (COMMENT_LINE.matcher(text).find() && !PERCENTAGE.matcher(text).find()));
  }

  /**
   * Scans a text. Of the skips, none overlaps another.
   *
   * @param document whether the text is a LaTeX document, with comments and perhaps a preamble
   */
  public static Structure scan(String text, boolean document) {
    LatexScanner scanner = new LatexScanner(text, document);
    int at = document ? scanner.preamble() : 0;
    while (at < text.length()) {
      at = scanner.step(at);
    }
    return new Structure(scanner.formulas, scanner.outermostSkips(text), scanner.breaks);
  }

  /** Skips the preamble, but for a title or an abstract in it. */
  private int preamble() {
    int end = code.indexOf("\\begin{document}");
    if (end < 0) {
      return 0;
    }
    int begin = 0;
    int at = code.indexOf('\\');
    while (at < end) {
      Definition definition = Definition.at(source, at);
      String name = LatexSource.commandAt(code, at);
      int next = definition != null ? definition.span().end() : at + 1;
      Span group =
          name.equals("title") || name.equals("abstract")
              ? source.group(source.skipOptions(at + 1 + name.length()))
              : null;
      if (group != null && group.end() <= end) {
        skip(begin, at, Skip.PREAMBLE);
        next = at;
        while (next < group.end()) {
          next = step(next);
        }
        begin = next;
      }
      at = lookahead.next("\\", next);
    }
    return begin < end ? skip(begin, end, Skip.PREAMBLE) : begin;
  }

  private int step(int at) {
    char c = code.charAt(at);
    if (c != '$' && c != '\\') {
      return at + 1;
    }
    Formula formula = at >= endOfMath ? delimiters.at(at) : null;
    if (formula != null) {
      return enter(formula);
    }
    return c == '\\' ? command(at) : at + (at >= endOfMath && code.startsWith("$$", at) ? 2 : 1);
  }

  private int enter(Formula formula) {
    formulas.add(formula);
    endOfMath = formula.span().end();
    return formula.content().begin();
  }

  private int command(int at) {
    String name = LatexSource.commandAt(code, at);
    int after = at + 1 + name.length();
    Integer arguments = LatexCommands.MARKUP.get(name);
    if (arguments != null) {
      return skip(at, endOfArguments(after, arguments), Skip.MARKUP);
    }
    if (LatexCommands.isReference(name)) {
      return skip(at, endOfArguments(after, 1), Skip.CITATION);
    }
    int endOfLayout = Lengths.endOfCommand(code, name, after);
    if (endOfLayout > after) {
      return skip(at, endOfLayout, Skip.MARKUP);
    }
    if (at < endOfMath) {
      return after;
    }
    if (name.equals("begin") || name.equals("end")) {
      return environment(at, after, name.equals("begin"));
    }
    if (LatexCommands.HEADINGS.contains(name)) {
      return heading(at, after);
    }
    if (name.equals("par")) {
      breaks.add(at);
      return skip(at, after, Skip.MARKUP);
    }
    Definition definition = Definition.at(source, at);
    return definition != null ? skip(at, definition.span().end(), Skip.MARKUP) : after;
  }

  private int endOfArguments(int from, int count) {
    int limit = from < endOfMath ? endOfMath : delimiters.endOfParagraph(from);
    int end = from;
    for (int i = 0; i < count; i++) {
      Span group = source.group(source.skipOptions(end));
      if (group == null || group.end() > limit) {
        break;
      }
      end = group.end();
    }
    return end;
  }

  private int heading(int at, int after) {
    Span title = source.group(source.skipOptions(after));
    if (title == null) {
      return after;
    }
    breaks.add(at);
    breaks.add(title.end());
    skip(title.end() - 1, title.end(), Skip.MARKUP);
    return skip(at, title.begin() + 1, Skip.MARKUP);
  }

  private int environment(int at, int after, boolean opens) {
    String name = source.nameAfter(after);
    Span group = source.group(after);
    if (group == null || name.isEmpty()) {
      return after;
    }
    String kind = name.endsWith("*") ? name.substring(0, name.length() - 1) : name;
    boolean math = LatexCommands.MATH_ENVIRONMENTS.contains(kind);
    String reason = LatexCommands.SKIPPED_ENVIRONMENTS.get(kind);
    if (opens && (math || reason != null)) {
      String closer = "\\end{" + name + "}";
      int close = lookahead.next(closer, group.end());
      if (reason != null && close < code.length()) {
        return skip(at, endOfNested(name, group.end()), reason);
      }
      if (math && close < lookahead.next("\\begin{" + name + "}", group.end())) {
        int begin = kind.endsWith("at") ? Math.min(close, endOfArguments(after, 2)) : group.end();
        Span content = new Span(Math.max(begin, group.end()), close);
        return enter(
            new Formula(new Span(at, close + closer.length()), content, !kind.equals("math")));
      }
    }
    if (LatexCommands.BLOCK_ENVIRONMENTS.contains(kind)) {
      breaks.add(at);
    }
    if (!opens) {
      return skip(at, kind.equals("document") ? code.length() : group.end(), Skip.MARKUP);
    }
    return skip(at, endOfSettings(kind, group.end()), Skip.MARKUP);
  }

  /** The end of a float's placement or a box's width. A theorem's optional name is prose. */
  private int endOfSettings(String environment, int from) {
    return switch (environment) {
      case "minipage", "subfigure", "multicols", "spacing" -> endOfArguments(from, 1);
      case "wrapfigure" -> endOfArguments(from, 2);
      default ->
          LatexCommands.BLOCK_ENVIRONMENTS.contains(environment) ? source.skipOptions(from) : from;
    };
  }

  /** The end of an environment that is closed somewhere, and may hold others of its kind. */
  private int endOfNested(String name, int from) {
    String opener = "\\begin{" + name + "}";
    String closer = "\\end{" + name + "}";
    int end = from;
    while (true) {
      int close = lookahead.next(closer, end);
      int open = lookahead.next(opener, end);
      end = close + closer.length();
      // After an inner table the outer one is still open only if a closer comes before an opener.
      int nextClose = lookahead.next(closer, end);
      if (open > close || nextClose == code.length()) {
        return end;
      }
      int nextOpen = lookahead.next(opener, end);
      if (nextOpen < nextClose && nextOpen > delimiters.endOfParagraph(end)) {
        return end;
      }
    }
  }

  private int skip(int begin, int end, String reason) {
    skips.add(new Skip(new Span(begin, end), reason));
    return end;
  }

  private List<Skip> outermostSkips(String text) {
    skips.addAll(source.literals());
    skips.sort(
        Comparator.comparingInt((Skip skip) -> skip.span().begin())
            .thenComparingInt(skip -> -skip.span().end()));
    List<Skip> outermost = new ArrayList<>();
    int covered = 0;
    for (Skip skip : skips) {
      if (skip.span().end() > covered) {
        Span span =
            Whitespace.trim(text, Math.max(covered, skip.span().begin()), skip.span().end());
        if (span.length() > 0) {
          outermost.add(new Skip(span, skip.reason()));
        }
        covered = skip.span().end();
      }
    }
    return outermost;
  }
}
