package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.precedes;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Phrase.Shape;

/** What the words around a quantity add to its unit. */
final class UnitContext {
  private static final String CHANGE =
      "(?:increase|decrease|rise|drop|fall|change|difference|warming|cooling|shift|increment"
          + "|anomal(?:y|ie)|offset|bias|error|uncertaint(?:y|ie)|deviation|variation"
          + "|fluctuation|amplitude|accuracy|precision|resolution|reduction|contrast"
          + "|superheat|undercooling|supercooling|subcooling|hysteresis|RMSE|SD)s?";
  private static final Pattern DIFFERENCE_BEFORE =
      Pattern.compile(
          "(?i)(?:\\b(?:(?:in|de)creas|rais|ris|rose|lower|higher|reduc|drop|fell|fall|warm|cool|shift|differ|exceed|var|chang|elevat|depress|(?:over|under)estimat|offset|fluctuat|up|down).*\\bby"
              + "|\\bevery|\\b(?:steps|intervals) of|\\b"
              + CHANGE
              + "(?: in(?: \\w+){1,3})?(?: of| was| is| were| reached| ?[=:])"
              + "|[Δδ] ?T\\w{0,5} ?(?:[=≈]|of|was|is)?|\\b(?:rose|fell|warmed|cooled|increased|decreased|dropped)"
              + "|\\b(?:accurate|stable|constant|agreed?) to) ?$");
  private static final Pattern DIFFERENCE_AFTER =
      Pattern.compile(
          " (?:warmer|cooler|colder|hotter|higher|lower|more|less|(?:above|below)(?! zero| which)"
              + "|(?:of )?(?:(?:global|temperature) )?(?!cooling)(?:"
              + CHANGE
              + "))\\b");
  private static final Pattern AT = Pattern.compile("\\b[Aa]t $");
  private static final Pattern BASIS =
      Pattern.compile(
          ",? ?\\(?(?:(w/w|wt/wt|m/m|by (?:weight|mass))|(v/v|vol/vol|by volume)|mol/mol)\\b");

  /** What may stand between a number and the unit that it shares with a later one. */
  private static final Pattern ASIDE =
      Pattern.compile(
          " ?[(\\[](?:(?:range|IQR|95% CI|CI)[ ,:=]{1,3})?[-−]?\\d[\\d.]{0,9} ?(?:[-–−]|to|,) ?[-−]?\\d[\\d.]{0,9}[)\\]]"
              + "| \\([Mm]ean[^()]{0,12}\\)");

  private static final Pattern COMPARED = Pattern.compile(" (?:vs\\.?|versus) ");
  private static final Pattern LISTED = Pattern.compile(",? (?:and|or) |, ");
  private static final int MAX_NEIGHBOURS = 4;

  private UnitContext() {}

  /** Whether a temperature is a step on its scale, as in "warmed by 2 °C". */
  static boolean isDifference(Phrase phrase, String text) {
    return precedes(DIFFERENCE_BEFORE, text, phrase.span().begin())
        || (text.startsWith("within", phrase.span().begin()) && phrase.shape() == Shape.SINGLE)
        || (follows(DIFFERENCE_AFTER, text, phrase.core().end())
            && !precedes(AT, text, phrase.span().begin()));
  }

  /** The basis that follows a fraction, as in "10% (v/v)". */
  static @Nullable String basis(String text, int unitEnd) {
    Matcher basis = matchAt(BASIS, text, unitEnd);
    if (basis == null) {
      return null;
    }
    return basis.group(1) != null ? "mass" : basis.group(2) != null ? "volume" : "mole";
  }

  /** The unit that comes later in "25 (18–32) years", "12 vs. 15 mm" or "1–2 and 3–4 days". */
  static @Nullable WrittenUnit sharedUnit(Phrase phrase, String text, PhraseReader unlimited) {
    int begin = phrase.core().begin();
    int end = phrase.core().end();
    Matcher aside = matchAt(ASIDE, text, end);
    if (aside != null) {
      return unlimited.unitAfter(begin, aside.end());
    }
    if (phrase.shape() == Shape.RANGE && text.startsWith(")", end)) {
      return unlimited.unitAfter(begin, end + 1);
    }
    boolean compound = phrase.shape() == Shape.RANGE || phrase.hasTolerance();
    for (int i = 0; i < MAX_NEIGHBOURS; i++) {
      Matcher joint = matchAt(compound ? LISTED : COMPARED, text, end);
      joint = joint != null ? joint : matchAt(COMPARED, text, end);
      Phrase next = joint == null ? null : unlimited.read(joint.end(), false);
      if (next == null
          || next.shape() != phrase.shape()
          || next.hasTolerance() != phrase.hasTolerance()) {
        return null;
      }
      if (next.unit() != null) {
        return PhraseReader.isNamed(text, begin) ? null : next.unit();
      }
      end = next.core().end();
    }
    return null;
  }
}
