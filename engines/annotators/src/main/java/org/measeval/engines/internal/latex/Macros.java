package org.measeval.engines.internal.latex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/**
 * A paper's own simple macros: those that only substitute text and arguments. Macros that program,
 * and redefinitions of commands that shape the paper, are left alone. Immutable.
 */
public final class Macros {
  /** The deepest that macros may be nested in each other's bodies and arguments. */
  public static final int MAX_DEPTH = 20;

  /** The most characters that one use may write beyond its arguments, over all its levels. */
  public static final int MAX_GROWTH = 20_000;

  /** The most that all uses together may write, as a multiple of the text's length. */
  public static final int MAX_TOTAL_FACTOR = 30;

  private static final Pattern PROGRAM =
      Pattern.compile(
          "##|\\\\@[a-z]|\\\\(?:if(?!f\\b)|(?:[gex]?def|let|csname|expandafter|(?:re)?newcommand)\\b)");

  private record Macro(int parameters, @Nullable String fallback, String body) {}

  /**
   * The result of expanding a text.
   *
   * @param map the expanded text, with the way back to the source
   * @param refused the macros that went over a limit, and stand unexpanded where they did
   */
  public record Expansion(OffsetMap map, Set<String> refused) {}

  private final Map<String, Macro> macros;

  private Macros(Map<String, Macro> macros) {
    this.macros = macros;
  }

  /** Collects the definitions in LaTeX source. Of several for one name, the last counts. */
  public static Macros collect(String latex) {
    Map<String, Macro> macros = new HashMap<>();
    LatexSource source = new LatexSource(latex, true);
    int at = source.code().indexOf('\\');
    while (at >= 0) {
      Definition definition = Definition.at(source, at);
      if (definition != null) {
        define(definition, latex, source, macros);
      }
      at = source.code().indexOf('\\', definition != null ? definition.span().end() : at + 1);
    }
    return new Macros(macros);
  }

  private static void define(
      Definition definition, String latex, LatexSource source, Map<String, Macro> macros) {
    String name = definition.name();
    if (definition.command().equals("providecommand") && macros.containsKey(name)) {
      return;
    }
    String body = withoutComments(latex, source, definition.body());
    if (definition.parameters() < 0
        || LatexCommands.isKnown(name)
        || PROGRAM.matcher(body).find()) {
      macros.remove(name);
      return;
    }
    Span fallback = definition.fallback();
    macros.put(
        name,
        new Macro(
            definition.parameters(),
            fallback != null ? fallback.in(latex) : null,
            definition.command().equals("DeclareMathOperator")
                ? "\\operatorname{" + body + "}"
                : body));
  }

  /** The text on one line. As in TeX, a comment takes the white space after it along. */
  private static String withoutComments(String latex, LatexSource source, Span span) {
    StringBuilder kept = new StringBuilder();
    int at = span.begin();
    while (at < span.end()) {
      if (source.code().charAt(at) == LatexSource.COMMENT) {
        at = source.skipBlanks(at);
      } else {
        kept.append(latex.charAt(at++));
      }
    }
    return kept.toString().replaceAll("\\s+", " ");
  }

  /** Whether a macro of this name, without its backslash, is expanded. */
  public boolean defines(String name) {
    return macros.containsKey(name);
  }

  /** The text with its macros expanded, except where one goes over a limit. */
  public String expand(String latex) {
    return macros.isEmpty() ? latex : expandWithOffsets(latex).map().text();
  }

  /** Expands a text. Its comments, verbatim parts and definitions stay as they are. */
  public Expansion expandWithOffsets(String latex) {
    Expander expander = new Expander((long) MAX_TOTAL_FACTOR * latex.length() + MAX_GROWTH);
    return new Expansion(expander.rewrite(latex, 0), expander.refused);
  }

  /** Whether a letter would lengthen the command that the text before it ends in. */
  private static boolean needsSpace(CharSequence before, String after, int at) {
    if (at >= after.length() || !LatexSource.isLetter(after.charAt(at))) {
      return false;
    }
    int letters = before.length();
    while (letters > 0 && LatexSource.isLetter(before.charAt(letters - 1))) {
      letters--;
    }
    return letters > 0 && letters < before.length() && before.charAt(letters - 1) == '\\';
  }

  /** One expansion, with what is left of its limits. */
  private final class Expander {
    private final Set<String> refused = new TreeSet<>();
    private long total;
    private long allowance;

    Expander(long total) {
      this.total = total;
    }

    OffsetMap rewrite(String latex, int depth) {
      LatexSource source = new LatexSource(latex, true);
      OffsetMap.Builder result = OffsetMap.rewrite(latex);
      int at = source.code().indexOf('\\');
      while (at >= 0 && (depth == 0 || allowance >= 0)) {
        Definition definition = Definition.at(source, at);
        int end =
            definition != null ? definition.span().end() : use(latex, source, at, depth, result);
        at = source.code().indexOf('\\', end);
      }
      return result.build();
    }

    /** Expands the command at an offset if it is a macro, and returns where to go on. */
    private int use(String latex, LatexSource source, int at, int depth, OffsetMap.Builder result) {
      String name = LatexSource.commandAt(latex, at);
      int after = at + 1 + name.length();
      Macro macro = macros.get(name);
      List<String> arguments = new ArrayList<>();
      int end = macro != null ? readArguments(macro, latex, source, after, arguments) : -1;
      if (macro == null || end < 0) {
        return after;
      }
      if (depth == 0) {
        allowance = Math.min(total, MAX_GROWTH + (long) MAX_DEPTH * (end - at));
      }
      String body = substitute(macro.body(), arguments);
      if (depth >= MAX_DEPTH) {
        allowance = -1;
      }
      String expanded = allowance >= 0 ? rewrite(body, depth + 1).text() : "";
      if (allowance >= 0) {
        result.replace(at, end, needsSpace(expanded, latex, end) ? expanded + " " : expanded);
      } else if (depth == 0) {
        refused.add(name);
      }
      return end;
    }

    private String substitute(String body, List<String> arguments) {
      StringBuilder text = new StringBuilder();
      int at = 0;
      while (at < body.length() && text.length() <= allowance) {
        boolean hash = body.charAt(at) == '#' && at + 1 < body.length();
        int index = hash && !body.startsWith("\\#", at - 1) ? body.charAt(at + 1) - '1' : -1;
        if (index >= 0 && index < arguments.size()) {
          text.append(needsSpace(text, arguments.get(index), 0) ? " " : "");
          text.append(arguments.get(index));
          at += 2;
          text.append(needsSpace(arguments.get(index), body, at) ? " " : "");
        } else {
          text.append(body.charAt(at++));
        }
      }
      allowance -= text.length() + 1;
      total -= text.length() + 1;
      return text.toString();
    }
  }

  /** Reads the arguments of one use, and returns where they end, or -1 if some are missing. */
  private static int readArguments(
      Macro macro, String latex, LatexSource source, int from, List<String> arguments) {
    int end = from;
    if (macro.fallback() != null) {
      Span option = source.option(end);
      arguments.add(
          option != null
              ? latex.substring(option.begin() + 1, option.end() - 1)
              : macro.fallback());
      end = option != null ? option.end() : end;
    }
    while (arguments.size() < macro.parameters()) {
      int begin = source.skipBlanks(end);
      int close = source.closingBrace(begin);
      if (close > 0) {
        arguments.add(latex.substring(begin + 1, close));
        end = close + 1;
      } else if (begin < latex.length() && "{}$".indexOf(latex.charAt(begin)) < 0) {
        end =
            latex.charAt(begin) == '\\'
                ? begin + 1 + LatexSource.commandAt(latex, begin).length()
                : latex.offsetByCodePoints(begin, 1);
        arguments.add(latex.substring(begin, end));
      } else {
        return -1;
      }
    }
    // Authors end a macro with an empty group to keep the space after it.
    return macro.parameters() == 0 && latex.startsWith("{} ", end) ? end + 2 : end;
  }
}
