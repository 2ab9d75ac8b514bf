package org.measeval.engines.internal.symbol.reading;

import org.measeval.engines.internal.Span;

/**
 * The smallest unit of source text.
 *
 * @param text the letters, digits or sign that it prints, or a command's name
 */
record Lexeme(Kind kind, Span span, String text) {

  enum Kind {
    LETTERS,
    NUMBER,
    SIGN,
    /** A command that prints no known character. */
    COMMAND,
    OPEN_GROUP,
    CLOSE_GROUP,
    /** An underscore or a caret. */
    SCRIPT,
    /** A whole formula, seen from the prose around it. */
    FORMULA
  }

  boolean is(Kind other) {
    return kind == other;
  }

  /** Whether this is one of the given one-character signs. */
  boolean isSign(String signs) {
    return kind == Kind.SIGN && signs.contains(text);
  }
}
