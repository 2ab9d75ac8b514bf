package org.measeval.engines.internal.symbol.reading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.symbol.reading.Lexeme.Kind;
import org.measeval.engines.internal.symbol.reading.Word.Style;

/** The groups, brackets and scopes of a row of lexemes. It is found without recursion. */
final class Nesting {
  static final String OPENING = "([{⟨⌊⌈";
  private static final String CLOSING = ")]}⟩⌋⌉";
  private static final int MOST_STACKED_MARKS = 4;

  /**
   * The reach of a group, a font, an accent or a script.
   *
   * @param sealed whether it is the argument of a font or accent, which no symbol may leave behind
   */
  private record Scope(int end, Style style, boolean sealed) {}

  private final List<Lexeme> lexemes;
  private final int[] partners;
  private final List<Scope> scopes = new ArrayList<>();

  Nesting(List<Lexeme> lexemes) {
    this.lexemes = lexemes;
    this.partners = new int[lexemes.size()];
    pair();
    findScopes();
  }

  /** The index of the brace or bracket that matches this one, or -1. */
  int partner(int index) {
    return partners[index];
  }

  boolean isSealed(int index) {
    return scopes.get(index).sealed();
  }

  /** The index after the letter or group that starts here, with the fonts and accents on it. */
  int argumentEnd(int index) {
    int base = index;
    while (base < lexemes.size() && base - index < MOST_STACKED_MARKS && mark(base) != null) {
      base++;
    }
    if (base >= lexemes.size() || lexemes.get(base).is(Kind.CLOSE_GROUP)) {
      return base;
    }
    return lexemes.get(base).is(Kind.OPEN_GROUP) && partners[base] > base
        ? partners[base] + 1
        : base + 1;
  }

  /** The word that a lexeme prints, or null. */
  @Nullable Word word(int index) {
    Lexeme lexeme = lexemes.get(index);
    Word.Type type =
        switch (lexeme.kind()) {
          case LETTERS -> Word.Type.LETTERS;
          case NUMBER -> Word.Type.NUMBER;
          case SIGN -> Word.Type.SIGN;
          case COMMAND -> Commands.isOperator(lexeme.text()) ? Word.Type.OPERATOR : Word.Type.MACRO;
          default -> null;
        };
    return type == null || mark(index) != null
        ? null
        : new Word(lexeme.span(), lexeme.text(), type, scopes.get(index).style());
  }

  /** The font or accent that a lexeme sets, or null. */
  @Nullable Mark mark(int index) {
    Lexeme lexeme = lexemes.get(index);
    return lexeme.is(Kind.COMMAND) ? Commands.mark(lexeme.text()) : null;
  }

  private void pair() {
    Arrays.fill(partners, -1);
    Deque<Integer> groups = new ArrayDeque<>();
    Deque<Integer> brackets = new ArrayDeque<>();
    for (int i = 0; i < lexemes.size(); i++) {
      Lexeme lexeme = lexemes.get(i);
      if (lexeme.is(Kind.OPEN_GROUP)) {
        groups.push(i);
      } else if (lexeme.isSign(OPENING)) {
        brackets.push(i);
      } else if (lexeme.is(Kind.CLOSE_GROUP) && !groups.isEmpty()) {
        join(groups.pop(), i);
        while (!brackets.isEmpty() && brackets.element() > partners[i]) {
          brackets.pop();
        }
      } else if (lexeme.isSign(CLOSING)
          && !brackets.isEmpty()
          && (groups.isEmpty() || brackets.element() > groups.element())) {
        join(brackets.pop(), i);
      }
    }
  }

  private void join(int open, int close) {
    partners[open] = close;
    partners[close] = open;
  }

  private void findScopes() {
    Deque<Scope> open = new ArrayDeque<>();
    open.push(new Scope(lexemes.size(), Style.NORMAL, false));
    for (int i = 0; i < lexemes.size(); i++) {
      while (open.element().end() <= i) {
        open.pop();
      }
      Scope outer = open.element();
      scopes.add(outer);
      Lexeme lexeme = lexemes.get(i);
      Mark mark = mark(i);
      if (lexeme.is(Kind.OPEN_GROUP) && partners[i] > i) {
        open.push(new Scope(partners[i], outer.style(), outer.sealed()));
      } else if (lexeme.is(Kind.SCRIPT)) {
        Style script = new Style(Set.of(), outer.style().depth() + 1, lexeme.text().equals("^"));
        open.push(new Scope(argumentEnd(i + 1), script, outer.sealed()));
      } else if (mark != null && Commands.isSwitch(lexeme.text())) {
        open.push(new Scope(outer.end(), marked(outer.style(), mark), outer.sealed()));
      } else if (mark != null) {
        open.push(new Scope(argumentEnd(i + 1), marked(outer.style(), mark), true));
      }
    }
  }

  private static Style marked(Style style, Mark mark) {
    Set<Mark> marks = EnumSet.of(mark);
    marks.addAll(style.marks());
    return new Style(marks, style.depth(), style.raised());
  }
}
