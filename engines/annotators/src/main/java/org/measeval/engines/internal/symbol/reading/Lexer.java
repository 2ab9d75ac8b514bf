package org.measeval.engines.internal.symbol.reading;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexGlyphs;
import org.measeval.engines.internal.symbol.reading.Lexeme.Kind;

/** Cuts source text into lexemes, in one pass. White space and spacing commands leave nothing. */
final class Lexer {
  /** Bounds the search for the end of an argument, so that a missing brace costs little. */
  private static final int LONGEST_HIDDEN_ARGUMENT = 200;

  /** In a formula, a shorter run of letters is a product, and a longer one is a name. */
  private static final int SHORTEST_NAME = 3;

  private final String text;
  private final boolean math;
  private final List<Lexeme> lexemes = new ArrayList<>();
  private int position;
  private int limit;
  private int sizedFrom = -1;

  Lexer(String text, boolean math) {
    this.text = text;
    this.math = math;
  }

  List<Lexeme> lexemes() {
    return lexemes;
  }

  /** Appends a formula as one lexeme. */
  void add(Formula formula) {
    lexemes.add(new Lexeme(Kind.FORMULA, formula.span(), ""));
  }

  /** Appends the lexemes of a part of the text. */
  void read(int begin, int end) {
    position = begin;
    limit = end;
    while (position < limit) {
      int start = position;
      int character = text.codePointAt(position);
      position += Character.charCount(character);
      if (character == '\\') {
        command(start);
      } else if (Character.isLetter(character)) {
        letters(start);
      } else if (Character.isDigit(character)) {
        number(start);
      } else if (character == '{' || character == '}') {
        emit(character == '{' ? Kind.OPEN_GROUP : Kind.CLOSE_GROUP, start, "");
      } else if (character == '_' || character == '^') {
        emit(Kind.SCRIPT, start, Character.toString(character));
      } else if (prints(character)) {
        emit(Kind.SIGN, start, math && character == '\'' ? "′" : Character.toString(character));
      }
    }
  }

  private static boolean prints(int character) {
    return !Character.isSpaceChar(character)
        && !Character.isISOControl(character)
        && Character.getType(character) != Character.FORMAT
        && "~$&".indexOf(character) < 0;
  }

  private void letters(int start) {
    int afterFirst = position;
    if (!math) {
      skip(c -> Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK);
    } else if (!follows(Kind.SCRIPT) && isAsciiLetter(text.charAt(start))) {
      skip(Lexer::isAsciiLetter);
      if (position - start < SHORTEST_NAME && !opensUprightText()) {
        position = afterFirst;
      }
    }
    emit(Kind.LETTERS, start, plain(text.substring(start, position)));
  }

  /** Turns mathematical alphabets, ligatures and variant Greek into ordinary letters. */
  static String plain(String letters) {
    return Normalizer.normalize(letters, Normalizer.Form.NFKC);
  }

  private void number(int start) {
    if (!math || !follows(Kind.SCRIPT)) {
      skip(Character::isDigit);
      if (position + 1 < limit && at('.') && Character.isDigit(text.charAt(position + 1))) {
        position++;
        skip(Character::isDigit);
      }
    }
    emit(Kind.NUMBER, start, text.substring(start, position));
  }

  private void command(int start) {
    skip(Lexer::isAsciiLetter);
    if (position == start + 1 && position < limit) {
      position += Character.charCount(text.codePointAt(position));
    }
    String name = text.substring(start + 1, position);
    String glyph = LatexGlyphs.of(name);
    if (Commands.sizesBracket(name)) {
      sizedFrom = start;
    } else if (Commands.hidesArgument(name)) {
      skipArguments(name.equals("begin") && hasColumns() ? 2 : 1);
    } else if (Commands.printsQuantity(name)) {
      skipArguments(3);
      emit(Kind.NUMBER, start, "10");
    } else if (glyph != null) {
      boolean letter = Character.isLetter(glyph.codePointAt(0));
      emit(letter ? Kind.LETTERS : Kind.SIGN, start, variant(name, glyph));
    } else if (Commands.mark(name) != null || isUnknownWord(name)) {
      emit(Kind.COMMAND, start, name);
    }
  }

  /** Papers use both forms of these letters side by side, for different things. */
  private static String variant(String name, String glyph) {
    return switch (name) {
      case "phi" -> "ϕ";
      case "epsilon" -> "ϵ";
      default -> glyph;
    };
  }

  private static boolean isUnknownWord(String name) {
    return !name.isEmpty() && isAsciiLetter(name.charAt(0)) && !LatexGlyphs.isFormatting(name);
  }

  private boolean hasColumns() {
    return text.startsWith("{array}", position) || text.startsWith("{tabular}", position);
  }

  private void skipArguments(int count) {
    if (at('*')) {
      position++;
    }
    skipEnclosed('[', ']');
    for (int i = 0; i < count; i++) {
      skipEnclosed('{', '}');
    }
  }

  private void skipEnclosed(char open, char close) {
    int stop = Math.min(limit, position + LONGEST_HIDDEN_ARGUMENT);
    int depth = 0;
    for (int i = position; i < stop; i++) {
      char character = text.charAt(i);
      if (character == open) {
        depth++;
      } else if (depth == 0 && character != ' ') {
        return;
      } else if (character == close && --depth == 0) {
        position = i + 1;
        return;
      }
    }
  }

  private boolean opensUprightText() {
    int last = lexemes.size() - (follows(Kind.OPEN_GROUP) ? 2 : 1);
    return last >= 0
        && lexemes.get(last).is(Kind.COMMAND)
        && Commands.mark(lexemes.get(last).text()) == Mark.UPRIGHT;
  }

  private boolean follows(Kind kind) {
    return !lexemes.isEmpty() && lexemes.get(lexemes.size() - 1).is(kind);
  }

  private boolean at(char character) {
    return position < limit && text.charAt(position) == character;
  }

  private void skip(IntPredicate test) {
    while (position < limit && test.test(text.codePointAt(position))) {
      position += Character.charCount(text.codePointAt(position));
    }
  }

  private void emit(Kind kind, int start, String printed) {
    boolean sized = sizedFrom >= 0 && kind == Kind.SIGN;
    if (!(sized && printed.equals("."))) {
      lexemes.add(new Lexeme(kind, new Span(sized ? sizedFrom : start, position), printed));
    }
    sizedFrom = -1;
  }

  private static boolean isAsciiLetter(int character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
  }
}
