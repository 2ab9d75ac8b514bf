package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.precedes;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.util.regex.Pattern;
import org.measeval.engines.internal.unit.WrittenUnit;

/** Recognises the numerals that are coefficients, indices or operands of a formula. */
final class Formulas {
  private static final Pattern OPERATOR_AFTER =
      Pattern.compile(
          " ?(?:=|[+*] ?[\\p{L}(]|[−/] ?(?:\\(|\\p{L}(?!\\p{L}{2}))|[\\^_])|§|\\(\\p{L}[^ ]");
  private static final Pattern OPERATOR_BEFORE =
      Pattern.compile("(?:(?<!\\p{L})\\p{L}\\d?|\\)) ?[+−*/] ?$|\\b\\p{L}\\((?:\\d+, ?)?$");

  private Formulas() {}

  /** Whether a phrase is a part of a formula, in LaTeX math or in plain text. */
  static boolean contain(PlainText plain, Phrase phrase) {
    if (plain.isMath(phrase.core().begin())) {
      return isInMathFormula(plain, phrase);
    }
    String text = plain.text();
    return phrase.unit() == null
        && !phrase.hasTolerance()
        && phrase.first().form() != Amount.Form.WORDS
        && (follows(OPERATOR_AFTER, text, phrase.core().end())
            || precedes(OPERATOR_BEFORE, text, NumberReader.next(text, phrase.core().begin())));
  }

  /** In math, a quantity stands alone or is one whole side of a relation. */
  private static boolean isInMathFormula(PlainText plain, Phrase phrase) {
    String text = plain.text();
    int begin = phrase.core().begin();
    int before = begin - (at(text, begin - 1) == ' ' ? 2 : 1);
    int after = skipSpace(text, phrase.core().end());
    WrittenUnit unit = phrase.unit();
    if (unit == null) {
      boolean opens = !plain.isMath(before) || isOneOf(text, before, "=≈≃∼<>≤≥≲≳±");
      return !opens || (plain.isMath(after) && !isOneOf(text, after, ",.;"));
    }
    // A letter that is set in italics right against its number is a variable, as in $2m$.
    int letter = unit.span().begin();
    boolean variable =
        plain.isMath(letter)
            && isDigit(text, letter - 1)
            && plain.touchesPrevious(letter)
            && isLetter(text, letter)
            && !isLetter(text, letter + 1);
    boolean goesOn =
        plain.isMath(after)
            && (isOneOf(text, after, "_^(")
                || (isLetter(text, after) && !isLetter(text, after + 2)));
    return variable || goesOn;
  }
}
