package org.measeval.engines.internal.latex;

import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.text.Formula;
import org.measeval.engines.internal.text.Whitespace;

/**
 * Pairs the delimiters of math, for offsets that only grow. An opener that finds no fitting closer
 * in its paragraph opens nothing, so a price or a typing slip leaves later formulas intact.
 */
final class MathDelimiters {
  /** This many bare words between two dollars are prose, however the dollars are spaced. */
  private static final int WORDS_OF_PROSE = 6;

  /** What physicists commonly call the start of an equation. Its end has an e for the b. */
  private static final Set<String> SHORTHANDS = LatexGlyphs.words("be beq bea beqa beqn");

  private final LatexSource source;
  private final String code;
  private final Lookahead lookahead;
  private final NavigableSet<Integer> paragraphEnds;

  MathDelimiters(LatexSource source) {
    this.source = source;
    code = source.code();
    lookahead = new Lookahead(code);
    paragraphEnds = new TreeSet<>(Whitespace.blankLines(code));
    paragraphEnds.add(code.length());
  }

  /** The offset of the next blank line, or the length of the text. */
  int endOfParagraph(int from) {
    Integer end = paragraphEnds.ceiling(from);
    return end != null ? end : code.length();
  }

  /** The formula that opens at an offset, if one does. */
  @Nullable Formula at(int at) {
    if (code.startsWith("$$", at)) {
      return between(at, "$$", "$$", true);
    } else if (code.startsWith("$", at)) {
      return inlineDollars(at);
    } else if (code.startsWith("\\(", at)) {
      return between(at, "\\(", "\\)", false);
    } else if (code.startsWith("\\[", at)) {
      return between(at, "\\[", "\\]", true);
    } else if (code.startsWith("\\ (", at)) {
      // Tokenised corpora such as Symlink put a space inside these delimiters.
      return between(at, "\\ (", "\\ )", false);
    } else if (code.startsWith("\\ [", at)) {
      return between(at, "\\ [", "\\ ]", true);
    }
    return byCommand(at);
  }

  private @Nullable Formula byCommand(int at) {
    String name = LatexSource.commandAt(code, at);
    int after = at + 1 + name.length();
    if (name.equals("ensuremath")) {
      int close = source.closingBrace(after);
      return close > 0 && close < endOfParagraph(at)
          ? new Formula(new Span(at, close + 1), new Span(after + 1, close), false)
          : null;
    }
    if (!SHORTHANDS.contains(name)) {
      return null;
    }
    String closer = "\\e" + name.substring(1);
    int close = lookahead.nextCommand(closer, after);
    return close < endOfParagraph(at) && close < lookahead.nextCommand("\\" + name, after)
        ? new Formula(new Span(at, close + closer.length()), new Span(after, close), true)
        : null;
  }

  private @Nullable Formula between(int at, String opener, String closer, boolean display) {
    int begin = at + opener.length();
    int close = lookahead.next(closer, begin);
    if (close >= endOfParagraph(at) || lookahead.next(opener, begin) < close) {
      return null;
    }
    Span content = new Span(begin, close);
    return opener.equals("$$") && bareWords(content) >= WORDS_OF_PROSE
        ? null
        : new Formula(new Span(at, close + closer.length()), content, display);
  }

  private @Nullable Formula inlineDollars(int open) {
    int limit = endOfParagraph(open);
    int close = open + 1;
    while (close < limit && code.charAt(close) != '$') {
      close = skipGroup(close, limit);
    }
    Span content = new Span(open + 1, close);
    return close < limit && isMath(content)
        ? new Formula(new Span(open, close + 1), content, false)
        : null;
  }

  /** Steps over a whole group, as {@code \text{…}} may hold dollars of its own. */
  private int skipGroup(int at, int limit) {
    int close = source.closingBrace(at);
    return close > 0 && close < limit ? close + 1 : at + 1;
  }

  private boolean isMath(Span content) {
    char beforeOpener = charAt(content.begin() - 2);
    char first = charAt(content.begin());
    char last = charAt(content.end() - 1);
    char afterCloser = charAt(content.end() + 1);
    if (Character.isDigit(first) && Character.isDigit(afterCloser) && !hasMathSign(content)) {
      return false;
    }
    boolean closerOpens =
        (Whitespace.is(last) || last == '(' || last == '~')
            && (Character.isLetterOrDigit(afterCloser) || afterCloser == '\\');
    boolean openerCloses =
        !Whitespace.is(beforeOpener) && (Whitespace.is(first) || first == ',' || first == '.');
    return bareWords(content) < (closerOpens || openerCloses ? 1 : WORDS_OF_PROSE);
  }

  private boolean hasMathSign(Span content) {
    for (int at = content.begin(); at < content.end(); at = skipGroup(at, content.end())) {
      if ("\\^_=<>{".indexOf(code.charAt(at)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Counts what looks like English outside braces: letters between spaces, with a vowel. */
  private int bareWords(Span content) {
    int words = 0;
    int at = content.begin();
    while (at < content.end()) {
      int end = at;
      boolean vowel = false;
      while (end < content.end() && LatexSource.isLetter(code.charAt(end))) {
        vowel |= "aeiouAEIOU".indexOf(code.charAt(end++)) >= 0;
      }
      boolean apart =
          Whitespace.is(charAt(at - 1))
              && (Whitespace.is(charAt(end)) || ".,;~".indexOf(charAt(end)) >= 0);
      if (end - at >= 2 && vowel && apart) {
        words++;
      }
      at = end > at ? end : skipGroup(at, content.end());
    }
    return words;
  }

  private char charAt(int at) {
    return at >= 0 && at < code.length() ? code.charAt(at) : ' ';
  }
}
