package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.precedes;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;

/** Recognises the numbers that are no quantity: citations, dates, codes, names and operands. */
final class NonQuantities {
  private static final int FIRST_YEAR = 1600;
  private static final int LAST_YEAR = 2100;
  private static final String MONTH =
      "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
          + "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
  private static final String DAY = "\\d\\d?(?:st|nd|rd|th)?";

  /** Patterns that match from the first digit of something that is no quantity to its end. */
  private static final List<Pattern> NOTATIONS =
      List.of(
          // Citations in square brackets.
          Pattern.compile("(?<=\\[)[1-9]\\d{0,2}(?: ?[-–−,;] ?\\d{1,3}){0,40}\\](?! ?[%°])"),
          // Citations and equation numbers in round brackets, but not "45 (32–58)" or "(1–5)".
          Pattern.compile(
              "(?<=\\p{L}\\.? \\()[1-9]\\d{0,2}(?:(?:[-–]\\d{1,3})?(?:, ?\\d{1,3}(?:[-–]\\d{1,3})?){1,20})?\\)(?! ?[%°×])"),
          // Miller indices. The braces of {111} are gone by now.
          Pattern.compile(
              "(?<=[〈⟨])[0-4]{3}[〉⟩]|[01]{3}(?: and \\(?[01]{3}\\)?)? (?:slip )?plane"
                  + "|(?<=[(\\[])[0-4] ?[0-4] ?[0-4][)\\]][ -]"
                  + "(?:plane|surface|direction|face|peak|reflection|orient|axis)"),
          // Dates and times of day.
          Pattern.compile(
              "\\d\\d?([/.-])\\d\\d?\\1(?:19|20)\\d\\d(?!\\d)|(?:19|20)\\d\\d/\\d\\d?/\\d\\d?"),
          Pattern.compile("[0-3]\\d/[0-3]\\d/\\d\\d(?![\\d/]| ?%)"),
          Pattern.compile(DAY + "(?:(?:[-–]| to | and )" + DAY + ")? (?:of )?" + MONTH),
          PhraseValues.CLOCK,
          // Registry numbers, versions and DOIs.
          Pattern.compile("(?!10-\\d\\d?-10)\\d{1,7}(?:-\\d{1,7}){2,5}(?![.\\d]\\d)"),
          Pattern.compile("\\d{1,4}(?:\\.\\d{1,4}){2,5}(?![\\d,])|10\\.\\d{4,5}/\\S{1,80}"),
          // The locants of a chemical name.
          Pattern.compile("\\d(?:,\\d{1,2}['′]?){1,5}-\\p{L}{3}"),
          // The numbers of a list item and of a heading.
          Pattern.compile("(?<=^\\(?|[.:;,] \\(?|and \\(?|or \\(?)\\d\\d?\\) "),
          Pattern.compile(
              "(?<=^|\\| )(?:\\d\\d?(?:\\.\\d\\d?)?\\.(?: |$|\\p{Lu})|\\d\\.\\d \\p{Lu}\\p{Ll}{3})"));

  private static final Pattern AFTER_MONTH = Pattern.compile("\\b" + MONTH + "\\.? $");
  private static final Pattern GENOTYPE = Pattern.compile("(?<=\\d)[ACGT](?:/| ?> ?)[ACGT]\\b");
  private static final Pattern PRONOUN =
      Pattern.compile(
          "(?i)(?<=\\b(?:the|no|this|that|any|which|each|latter|former|new) )one(?![\\w-])"
              + "|one(?:'s| (?:of|another|such|can|could|may|might|must|should|would|has|is|expects)\\b)");
  private static final Pattern LINK = Pattern.compile("(?:://|www\\.|doi:|arXiv:)\\S*$");

  /** Words that publishers run into the next number. */
  private static final Pattern GLUED_WORD =
      Pattern.compile(
          "\\b(?:of|at|to|and|for|was|is|in|by|from|about|with|pH|(?:sub|top|first|next|last|over|under)-)$");

  private static final Pattern AS_AMOUNT =
      Pattern.compile(
          "(?:[=≈∼<>≤≥]|\\b(?:equals?|totall?ed|was|reached|(?:total|number|size|count|score|value|factor|ratio)s? (?:of|is|were))) ?$");
  private static final Pattern AS_DATE =
      Pattern.compile(
          "(?i)\\b(?:in|since|until|by|during|the|year|early|late|mid|spring|summer|autumn|winter|al\\.,?)[ -]\\(?$|© $");
  private static final Pattern NAME_GOES_ON =
      Pattern.compile(
          "[′']| θ| (?:Peg|Tuc|Cyg|Cnc|Eri|Tau|Ori|Vir|UMa|Dor)\\w{0,4}\\b|-(?:\\(|\\p{L}{0,3}\\p{Lu}|\\p{Ll}{0,20}(?:yl|oxy|chloro|bromo|fluoro|amino|nitro|phosph|(?:ol|one|ene|ane)\\b))");

  private NonQuantities() {}

  /** The end of the word or code that an offset lies in. */
  static int tokenEnd(String text, int offset) {
    int end = offset + 1;
    while (Character.isLetterOrDigit(at(text, end))
        || (isOneOf(text, end, "./") && isDigit(text, end + 1))) {
      end++;
    }
    return end;
  }

  /** The end of the name, citation or date that the number at an offset is in; else that offset. */
  static int skip(String text, int number) {
    if (isAttached(text, number) || Labels.isEquationNumber(text, number)) {
      return tokenEnd(text, number);
    }
    for (int i = 0; i < NOTATIONS.size() && isDigit(text, number); i++) {
      Matcher match = matchAt(NOTATIONS.get(i), text, number);
      if (match != null) {
        return match.end();
      }
    }
    return number;
  }

  /** Whether a number continues a name, an index or a link, as in TP53, IL-6 and c.347C. */
  private static boolean isAttached(String text, int number) {
    if (isOneOf(text, number - 1, " (")) {
      return false;
    }
    boolean attached =
        isLetter(text, number - 1)
            || isOneOf(text, number - 1, "^_#§")
            || (isOneOf(text, number - 1, "-–−+") && isOneOf(text, number - 2, "^_"))
            || (isOneOf(text, number - 1, "-–") && Character.isLetterOrDigit(at(text, number - 2)))
            || (at(text, number - 1) == '.'
                && isLetter(text, number - 2)
                && !isLetter(text, number - 3));
    return (attached && !precedes(GLUED_WORD, text, number)) || precedes(LINK, text, number);
  }

  /** Whether a phrase is a whole number and one letter, which may be a label like 4h or 316L. */
  static boolean looksLikeCode(String text, Phrase phrase) {
    WrittenUnit unit = phrase.unit();
    return unit != null
        && unit.span().length() == 1
        && isLetter(text, unit.span().begin())
        && isDigit(text, unit.span().begin() - 1)
        && phrase.last().isWhole();
  }

  /** Whether a phrase starts with a year that is no part of it, as in "In 2019, 140 and 150 t". */
  static boolean startsWithYear(String text, Phrase phrase) {
    return isYear(text, phrase.first())
        && phrase.first().unit() == null
        && phrase.members().size() > 1
        && !isYear(text, phrase.members().get(1))
        && !isOneOf(text, phrase.first().end(), "-–")
        && precedes(AS_DATE, text, phrase.first().begin());
  }

  /** Whether a phrase is a year, a part of a name or a part of a formula. */
  static boolean rejects(PlainText plain, Phrase phrase) {
    String text = plain.text();
    int begin = phrase.core().begin();
    int end = phrase.core().end();
    if (Formulas.contain(plain, phrase)) {
      return true;
    }
    if (phrase.unit() != null) {
      return follows(GENOTYPE, text, phrase.unit().span().begin())
          || (looksLikeCode(text, phrase)
              && (isDigit(text, end) || Labels.isPartOfName(text, phrase)));
    }
    if (phrase.first().form() == Form.WORDS || phrase.hasTolerance()) {
      return phrase.cues().isEmpty() && follows(PRONOUN, text, begin);
    }
    if (Labels.isPartOfName(text, phrase) || precedes(AFTER_MONTH, text, begin)) {
      return true;
    }
    if (isSubtraction(text, phrase)) {
      return true;
    }
    boolean single = phrase.members().size() == 1;
    if (isYear(text, phrase.first()) && phrase.isBareWhole()) {
      boolean counts = single && Role.beforePlural(text, end) && !precedes(AS_DATE, text, begin);
      return !counts && !precedes(AS_AMOUNT, text, begin);
    }
    return (isLetter(text, end) && phrase.isBareWhole()) || follows(NAME_GOES_ON, text, end);
  }

  /** Bare numbers that fall across a dash are a difference, or pages like 1250–75. */
  private static boolean isSubtraction(String text, Phrase phrase) {
    BigDecimal first = phrase.first().value();
    BigDecimal last = phrase.last().value();
    return phrase.shape() == Phrase.Shape.RANGE
        && isOneOf(text, skipSpace(text, phrase.first().end()), "-–−")
        && phrase.first().form() == Form.DIGITS
        && first != null
        && last != null
        && last.signum() > 0
        && first.compareTo(last) > 0;
  }

  private static boolean isYear(String text, Amount amount) {
    BigDecimal value = amount.value();
    return value != null
        && value.scale() == 0
        && value.precision() == 4
        && value.intValue() >= FIRST_YEAR
        && value.intValue() <= LAST_YEAR
        && text.startsWith(value.toString(), amount.begin());
  }
}
