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
          " ?(?:=|[+*] ?[\\p{L}(]|[−/] ?(?:\\(|\\p{L}(?!\\p{L}{2}))|[\\^_])|§|,(?:\\d,)?[…⋯]|\\(\\p{L}[^ ]");
  private static final Pattern OPERATOR_BEFORE =
      Pattern.compile("(?:(?<!\\p{L})\\p{L}\\d?|\\)) ?[+−*/] ?$|[|‖]$|\\b\\p{L}\\((?:\\d+, ?)?$");

  private static final Pattern BRACKET_BEFORE =
      Pattern.compile("[\\p{L})][(\\[][-+]?$|[)\\]][-+]?$");
  private static final Pattern TERM =
      Pattern.compile("\\d(?:/\\d)?(?:[-+]\\d)?[-/]?[\\p{L}&&[^μ]]{1,2}(?!\\p{L})");
  private static final Pattern QUOTIENT = Pattern.compile("[12]/\\p{L}(?!\\p{L})");
  private static final Pattern RELATION = Pattern.compile("[=<>≤≥≠≡] ?±?$");
  private static final Pattern DECIMAL = Pattern.compile("\\d*+\\.\\d|\\d\\d");
  private static final Pattern MATHEMATICS =
      Pattern.compile(
          "[∑∏∫∈∉⊂⊆∪∩⋂⋃⊗∂∇‖〈〉↦≠∞∀∃∨¯ˆ]|,…|\\p{L}\\(\\p{L}(?:,\\p{L})?\\) ?[=<>≤≥]"
              + "|\\b(?:[Ll]et|[Ss]uppose|Theorem|Lemma|Proposition|Corollary|Proof|iff|only if"
              + "|for (?:all|some|every|any) \\p{L}(?!\\p{L}| \\p{L}))(?!\\p{L})");
  private static final int REACH = 120;

  private Formulas() {}

  /** Whether a phrase is a part of a formula, in LaTeX math or in plain text. */
  static boolean contain(PlainText plain, Phrase phrase) {
    if (plain.isMath(phrase.core().begin())) {
      return isInMathFormula(plain, phrase);
    }
    return phrase.first().form() != Amount.Form.WORDS
        && !phrase.hasTolerance()
        && isInPlainFormula(plain.text(), phrase);
  }

  private static boolean isInPlainFormula(String text, Phrase phrase) {
    int begin = phrase.core().begin();
    int end = phrase.core().end();
    int number = NumberReader.next(text, begin);
    if (phrase.unit() != null) {
      // Flattened formulas are full of things like 2h, 1/t and 0m-1.
      return follows(TERM, text, number)
          && (follows(QUOTIENT, text, number)
              || isAmidMathematics(text, begin, end)
              || precedes(OPERATOR_BEFORE, text, number)
              || precedes(BRACKET_BEFORE, text, number));
    }
    boolean related = precedes(RELATION, text, begin) && !follows(DECIMAL, text, number);
    return follows(OPERATOR_AFTER, text, end)
        || precedes(OPERATOR_BEFORE, text, number)
        || (related && isAmidMathematics(text, begin, end));
  }

  /** Whether the text nearby is an argument in mathematics, where "k = 1" measures nothing. */
  private static boolean isAmidMathematics(String text, int begin, int end) {
    int from = Math.max(0, begin - REACH);
    return MATHEMATICS.matcher(text).region(from, Math.min(text.length(), end + REACH)).find();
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
