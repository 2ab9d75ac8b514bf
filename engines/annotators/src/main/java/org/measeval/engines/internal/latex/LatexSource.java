package org.measeval.engines.internal.latex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.text.Skip;
import org.measeval.engines.internal.text.Whitespace;

/**
 * LaTeX source with its comments, verbatim text and escaped signs masked, so that every dollar,
 * brace and backslash left in {@link #code()} means what it says. Offsets are unchanged.
 */
public final class LatexSource {
  /** Stands for a character of a comment. It is no space, as a comment is no blank line. */
  public static final char COMMENT = '\uFDD3';

  /** Stands for a character of verbatim text, or for an escaped sign. */
  static final char LITERAL = '\uFDD4';

  private static final int LONGEST_OPTION = 300;
  private static final int LONGEST_INLINE_VERBATIM = 500;
  private static final Set<String> VERBATIM =
      LatexGlyphs.words(
          "verbatim verbatim* Verbatim lstlisting minted alltt comment filecontents*");

  private final String text;
  private final List<Skip> literals = new ArrayList<>();
  private final String code;
  private final int[] closingBrace;

  /** Reads a text, in which a percent sign starts a comment only if {@code comments} says so. */
  public LatexSource(String text, boolean comments) {
    this.text = text;
    code = mask(comments);
    closingBrace = matchBraces(code);
  }

  /** The masked text. */
  public String code() {
    return code;
  }

  /** The comments and verbatim stretches, in order. */
  List<Skip> literals() {
    return literals;
  }

  /** The name of the command whose backslash is at an offset: letters, or one other character. */
  public static String commandAt(String text, int backslash) {
    int end = backslash + 1;
    while (end < text.length() && isLetter(text.charAt(end))) {
      end++;
    }
    if (end == backslash + 1 && end < text.length()) {
      end += Character.charCount(text.codePointAt(end));
    }
    return text.substring(backslash + 1, end);
  }

  static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  /** The offset of the brace that closes the one at an offset, or 0 if none does. */
  int closingBrace(int open) {
    return open < closingBrace.length ? closingBrace[open] : 0;
  }

  /** The balanced group that comes next, with its braces. */
  public @Nullable Span group(int from) {
    int open = skipBlanks(from);
    return closingBrace(open) > 0 ? new Span(open, closingBrace[open] + 1) : null;
  }

  /** The optional argument that comes next, with its brackets. */
  @Nullable Span option(int from) {
    int open = skipBlanks(from);
    if (code.startsWith("[", open)) {
      int limit = Math.min(code.length(), open + LONGEST_OPTION);
      for (int at = open; at < limit; at = Math.max(at, closingBrace[at]) + 1) {
        if (code.charAt(at) == ']') {
          return new Span(open, at + 1);
        }
      }
    }
    return null;
  }

  /** The offset after a star and the optional arguments, if there are any. */
  public int skipOptions(int from) {
    int end = code.startsWith("*", from) ? from + 1 : from;
    for (Span option = option(end); option != null; option = option(end)) {
      end = option.end();
    }
    return end;
  }

  /** The next offset that holds neither white space nor a comment. */
  int skipBlanks(int from) {
    int at = from;
    while (at < code.length() && (Whitespace.is(code.charAt(at)) || code.charAt(at) == COMMENT)) {
      at++;
    }
    return at;
  }

  /** The name in the braces that come next, as after {@code \begin}; empty if there is none. */
  public String nameAfter(int from) {
    Span group = group(from);
    return group == null || group.length() > LONGEST_OPTION
        ? ""
        : code.substring(group.begin() + 1, group.end() - 1).strip();
  }

  private String mask(boolean comments) {
    char[] chars = text.toCharArray();
    Lookahead lookahead = new Lookahead(text);
    int at = 0;
    while (at < chars.length) {
      if (chars[at] == '%' && comments) {
        at = hide(chars, at, Whitespace.endOfLine(text, at), Skip.COMMENT);
      } else if (chars[at] == '\\') {
        String name = commandAt(text, at);
        int after = at + 1 + name.length();
        int end = endOfLiteral(name, after, lookahead);
        if (end > 0) {
          boolean comment = name.equals("iffalse") || text.startsWith("{comment}", after);
          at = hide(chars, at, end, comment ? Skip.COMMENT : Skip.VERBATIM);
        } else {
          if (name.length() == 1 && "\\$%{}".contains(name)) {
            chars[at + 1] = LITERAL;
          }
          at = after;
        }
      } else {
        at++;
      }
    }
    return new String(chars);
  }

  private int hide(char[] chars, int begin, int end, String reason) {
    Arrays.fill(chars, begin, end, reason.equals(Skip.COMMENT) ? COMMENT : LITERAL);
    literals.add(new Skip(Whitespace.trim(text, begin, end), reason));
    return end;
  }

  /** Where the unread text that a command opens ends, or 0 if it opens none. */
  private int endOfLiteral(String command, int after, Lookahead lookahead) {
    switch (command) {
      case "verb", "lstinline", "url", "path", "href", "doi" -> {
        return endOfInlineLiteral(command, text.startsWith("*", after) ? after + 1 : after);
      }
      case "iffalse" -> {
        return endOfFalseBranch(after, lookahead);
      }
      case "begin" -> {
        for (String name : VERBATIM) {
          if (text.startsWith("{" + name + "}", after)) {
            String closer = "\\end{" + name + "}";
            int close = lookahead.next(closer, after);
            return close < text.length() ? close + closer.length() : 0;
          }
        }
        return 0;
      }
      default -> {
        return 0;
      }
    }
  }

  private int endOfFalseBranch(int after, Lookahead lookahead) {
    int close =
        Math.min(lookahead.nextCommand("\\fi", after), lookahead.nextCommand("\\else", after));
    // In the definition of a switch, \iffalse has no branch of its own.
    boolean open = close == text.length() || lookahead.next("\\begin{document}", after) < close;
    return open ? 0 : close + 1 + commandAt(text, close).length();
  }

  private int endOfInlineLiteral(String command, int open) {
    if (open >= text.length()) {
      return 0;
    }
    char opener = text.charAt(open);
    boolean anyDelimiter = command.equals("verb") || command.equals("lstinline");
    if (opener != '{' && !(anyDelimiter && opener > ' ' && opener <= '~')) {
      return 0;
    }
    int limit = Math.min(text.length(), open + LONGEST_INLINE_VERBATIM);
    for (int at = open + 1; at < limit && !Whitespace.isLineEnd(text.charAt(at)); at++) {
      if (text.charAt(at) == (opener == '{' ? '}' : opener)) {
        return at + 1;
      }
    }
    return 0;
  }

  private static int[] matchBraces(String code) {
    int[] closing = new int[code.length()];
    int[] open = new int[16];
    int depth = 0;
    for (int at = 0; at < code.length(); at++) {
      if (code.charAt(at) == '{') {
        open = depth < open.length ? open : Arrays.copyOf(open, 2 * depth);
        open[depth++] = at;
      } else if (code.charAt(at) == '}' && depth > 0) {
        closing[open[--depth]] = at;
      }
    }
    return closing;
  }
}
