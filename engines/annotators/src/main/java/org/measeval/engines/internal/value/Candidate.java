package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.precedes;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;

/**
 * A phrase that may be a quantity.
 *
 * @param phrase the phrase
 * @param evidence how surely the grammar alone takes it for one
 */
record Candidate(Phrase phrase, Evidence evidence) {
  private static final Pattern STATED =
      Pattern.compile(
          "(?:\\b(?:is|are|was|were|equals?|equall?ed|equal to|reached|reaches|averaged|scored|numbered|totall?ed|pH(?: of)?"
              + "|(?:rose|fell|dropped|increased|decreased|set|adjusted|amounted) to|CI[:,]?"
              + "|(?:number|ratio|score|index|factor|coefficient|value|mean|median|total|redshift)s? of)|[=≈]) ?$");
  private static final Pattern OPENS_SENTENCE = Pattern.compile("^ ?$");
  private static final Pattern NAME = Pattern.compile(". \\p{Lu}\\w+ $");
  private static final Pattern INDEX = Pattern.compile("(?<!\\p{L}{3} ?)[=<>≤≥] ?$");
  private static final Pattern NOT_AN_AMOUNT = Pattern.compile("-| (?:of|such|another)\\b");

  /** What speaks for a phrase being a quantity. */
  enum Evidence {
    /** A known unit, a tolerance, or the wording of a statistic. */
    STRONG,
    /** The wording of a statement or a count. */
    FAIR,
    /** Nothing, so that the tagger decides. */
    NONE
  }

  /** The candidates of a sentence, in order. They do not overlap. */
  static List<Candidate> findAll(PlainText plain, PhraseReader phrases) {
    String text = plain.text();
    List<Candidate> candidates = new ArrayList<>();
    int number = NumberReader.next(text, 0);
    while (number < text.length()) {
      int end = NonQuantities.skip(text, number);
      Phrase phrase = end > number ? null : phrases.read(number, false);
      if (phrase != null) {
        end = Labels.skip(text, phrase, phrases);
        if (end <= number && NonQuantities.startsWithYear(text, phrase)) {
          end = phrase.first().end();
        } else if (end <= number) {
          end = phrase.core().end();
          if (!NonQuantities.rejects(plain, phrase)) {
            candidates.add(new Candidate(phrase, evidence(plain, phrase)));
          }
        }
      }
      number = NumberReader.next(text, Math.max(end, number + 1));
    }
    return candidates;
  }

  private static Evidence evidence(PlainText plain, Phrase phrase) {
    String text = plain.text();
    WrittenUnit unit = phrase.unit();
    boolean words = phrase.first().form() == Form.WORDS;
    if (unit != null) {
      boolean code =
          NonQuantities.looksLikeCode(text, phrase)
              && unit.span().begin() == phrase.core().begin() + 1;
      boolean counted = unit.code().startsWith("{") && unit.code().endsWith("}");
      return code || counted ? Evidence.FAIR : Evidence.STRONG;
    }
    Role role = Role.of(phrase, text);
    if (role == Role.P_VALUE || role == Role.SAMPLE_SIZE || phrase.hasTolerance()) {
      return Evidence.STRONG;
    }
    int begin = phrase.span().begin();
    int end = phrase.core().end();
    if (isLetter(text, end) || (plain.isMath(phrase.core().begin()) && phrase.isBareWhole())) {
      return Evidence.NONE;
    }
    if (role == Role.COUNT) {
      boolean small = words && phrase.core().length() <= "three".length();
      boolean unsure = small || precedes(NAME, text, begin);
      return !unsure || precedes(OPENS_SENTENCE, text, begin) ? Evidence.FAIR : Evidence.NONE;
    }
    // A digit beside a lone letter, as in k = 1, is more often an index than a result.
    if (phrase.isBareWhole() && precedes(INDEX, text, phrase.core().begin())) {
      return phrase.core().length() > 1 ? Evidence.FAIR : Evidence.NONE;
    }
    boolean power = phrase.last().form() == Form.POWER || phrase.last().power() != 0;
    boolean stated =
        precedes(STATED, text, begin)
            || !phrase.cues().isEmpty()
            || (phrase.shape() == Phrase.Shape.RANGE
                && PhraseReader.enclosure(text, phrase.first()) != null);
    return (power || stated)
            && !(words && (follows(NOT_AN_AMOUNT, text, end) || !phrase.isBareWhole()))
        ? Evidence.FAIR
        : Evidence.NONE;
  }
}
