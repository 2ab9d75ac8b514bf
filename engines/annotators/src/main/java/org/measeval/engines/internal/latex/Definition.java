package org.measeval.engines.internal.latex;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/**
 * The definition of a macro, as it stands in the source.
 *
 * @param span the whole definition
 * @param command the defining command, such as {@code newcommand}
 * @param name the macro's name, without its backslash
 * @param parameters the number of arguments, or -1 if they are delimited in TeX's own way
 * @param fallback the default of an optional first argument
 * @param body the replacement text, without its braces
 */
record Definition(
    Span span, String command, String name, int parameters, @Nullable Span fallback, Span body) {

  private static final Set<String> TEX = LatexGlyphs.words("def gdef edef xdef");
  private static final Set<String> LATEX =
      LatexGlyphs.words(
          """
          newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator
          DeclareSIUnit
          """);
  private static final String ALL_PARAMETERS = "#1#2#3#4#5#6#7#8#9";
  private static final int LONGEST_HEAD = 80;

  /** The definition that starts at a backslash, if one does. */
  static @Nullable Definition at(LatexSource source, int backslash) {
    String code = source.code();
    String command = LatexSource.commandAt(code, backslash);
    if (!TEX.contains(command) && !LATEX.contains(command)) {
      return null;
    }
    int at = source.skipBlanks(source.skipOptions(backslash + 1 + command.length()));
    Span braces = source.group(at);
    int nameAt = braces != null ? source.skipBlanks(at + 1) : at;
    if (!code.startsWith("\\", nameAt)) {
      return null;
    }
    String name = LatexSource.commandAt(code, nameAt);
    at = braces != null ? braces.end() : nameAt + 1 + name.length();
    int parameters = 0;
    Span fallback = null;
    if (TEX.contains(command)) {
      String head = code.substring(at, Math.min(code.length(), at + LONGEST_HEAD));
      head = head.substring(0, Math.max(0, head.indexOf('{')));
      parameters = ALL_PARAMETERS.startsWith(head.strip()) ? head.strip().length() / 2 : -1;
      at += head.length();
    } else {
      Span count = source.option(at);
      if (count != null) {
        String digit = inside(count).in(code).strip();
        parameters = digit.matches("[0-9]") ? Integer.parseInt(digit) : -1;
        Span option = source.option(count.end());
        fallback = option != null ? inside(option) : null;
        at = option != null ? option.end() : count.end();
      }
    }
    Span body = source.group(at);
    return body == null
        ? null
        : new Definition(
            new Span(backslash, body.end()), command, name, parameters, fallback, inside(body));
  }

  private static Span inside(Span delimited) {
    return new Span(delimited.begin() + 1, delimited.end() - 1);
  }
}
