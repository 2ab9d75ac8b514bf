package org.measeval.engines.internal.symbol.reading;

import java.util.Set;
import org.measeval.engines.internal.Span;

/**
 * Something that the text prints: a word, a number, a sign or one letter of a formula.
 *
 * @param span its source
 * @param text what it prints, or the name of a macro
 * @param type what it is made of
 * @param style how it is set
 */
public record Word(Span span, String text, Type type, Style style) {

  /** What a word is made of. */
  public enum Type {
    LETTERS,
    NUMBER,
    SIGN,
    /** A standard operator, such as a logarithm. */
    OPERATOR,
    /** A command that the paper or a package defines. */
    MACRO
  }

  /**
   * How a word is set.
   *
   * @param marks its fonts and accents
   * @param depth the number of subscripts and superscripts that it is in
   * @param raised whether the innermost of them is a superscript
   */
  public record Style(Set<Mark> marks, int depth, boolean raised) {
    static final Style NORMAL = new Style(Set.of(), 0, false);
  }

  /** Whether the word can stand for something. */
  boolean isOperand() {
    return type == Type.LETTERS || type == Type.MACRO;
  }
}
