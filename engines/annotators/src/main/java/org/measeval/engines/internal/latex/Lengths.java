package org.measeval.engines.internal.latex;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lengths that lay out a page outside braces, where they would pass for measurements. */
final class Lengths {
  private static final String LENGTH =
      "\\h{0,3}[-+]?[\\d.]{0,8}\\h?(?:(?<=[\\d. ])(?:pt|cm|mm|em|ex|in|bp|pc|mu|fill?)\\b"
          + "|\\\\[a-z]{0,12}(?:width|height|skip))";
  private static final Pattern AFTER_LINE_BREAK = Pattern.compile("\\*?\\h?\\[" + LENGTH + "\\]");
  private static final Pattern AFTER_PRIMITIVE =
      Pattern.compile(
          "(?:\\h?=?%1$s)?(?:\\h{0,3}(?:height|width|depth|plus|minus)%1$s){0,3}"
              .formatted(LENGTH));
  private static final Set<String> PRIMITIVES =
      LatexGlyphs.words(
          """
          hrule vrule vskip hskip kern mkern parindent parskip baselineskip tabcolsep arraycolsep
          itemsep textwidth textheight topmargin oddsidemargin evensidemargin
          """);

  private Lengths() {}

  /** Where the lengths after a command end; {@code after} itself if it has none. */
  static int endOfCommand(String code, String name, int after) {
    boolean lineBreak = code.startsWith("\\" + LatexSource.LITERAL, after - 2);
    if (!lineBreak && !PRIMITIVES.contains(name)) {
      return after;
    }
    Matcher lengths = (lineBreak ? AFTER_LINE_BREAK : AFTER_PRIMITIVE).matcher(code);
    return lengths.region(after, code.length()).lookingAt() ? lengths.end() : after;
  }
}
