package org.measeval.engines.internal.unit;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.lettersEnd;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.UnitLexicon.Entry;

/** Reads one known factor of a unit, and parts the factors that a publisher fused. */
final class FactorReader {
  private static final int MAX_FUSED = 10;
  private static final Pattern POWER_WORD = Pattern.compile("(?:(square|sq\\.?)|cubic|cu\\.?) ");
  private static final Pattern ABBREVIATION = Pattern.compile("[a-z]\\.[a-z]\\.|s\\.[cde]\\b");

  /** In "g kg BW-1" the exponent belongs to the kilogram. */
  private static final Pattern PER_WEIGHED =
      Pattern.compile(
          "[ _]?(?i:[bdf]w[t]?|bm|dm|ffm|(?:body|dry|fresh) (?:weight|mass|soil)|protein|soil|cat)\\^?[-−–]1(?!\\d)");

  /** With an exponent these are m/s, g/m² and m/yr far more often than what the lexicon says. */
  private static final Set<String> FUSED_FIRST = Set.of("ms", "gm", "myr");

  /** What ecologists weigh in "mgC/L" and "PgC". */
  private static final Set<String> ELEMENTS = Set.of("C", "N", "P", "CO");

  private static final Set<String> LENGTHS =
      Set.of("m", "Ao", "pc", "[in_i]", "[ft_i]", "[mi_i]", "[yd_i]", "AU", "deg", "'", "''", "um");

  /** Products that papers write with a space or with nothing between the factors. */
  private static final Set<String> PRODUCTS =
      Set.of(
          "Pa s",
          "N m",
          "N s",
          "J s",
          "eV s",
          "V s",
          "A h",
          "W h",
          "Ohm m",
          "A m",
          "T m",
          "C m",
          "Gy m",
          "eV Ao",
          "Cel d",
          "erg s",
          "[lbf_av] [ft_i]",
          "[ft_i] [lbf_av]");

  private final UnitLexicon lexicon;
  private final String text;

  FactorReader(UnitLexicon lexicon, String text) {
    this.lexicon = lexicon;
    this.text = text;
  }

  static boolean isUsualProduct(String leftBase, String rightBase) {
    return PRODUCTS.contains(leftBase + " " + rightBase);
  }

  /**
   * The factor at an offset.
   *
   * @param first whether it starts its unit
   * @param divides whether it stands after a slash
   */
  @Nullable Factor read(int begin, boolean first, boolean divides) {
    Matcher powerWord = matchAt(POWER_WORD, text, begin);
    Entry powered = powerWord == null ? null : lexicon.longestAt(text, powerWord.end());
    if (powerWord != null && powered != null) {
      int end = powerWord.end() + powered.spelling().length();
      int power = powerWord.group(1) != null ? 2 : 3;
      return factor(powered, end).raised(new Exponent(end, power, true, false));
    }
    Entry entry = lexicon.longestAt(text, begin);
    if (entry == null || (first && isFusedAfterAll(entry, begin))) {
      Entry head = fusedHead(begin, divides);
      if (head != null) {
        return factor(head, begin + head.spelling().length());
      }
    }
    if (entry == null
        || (entry.spelling().length() == 1 && matchAt(ABBREVIATION, text, begin) != null)) {
      return null;
    }
    int end = begin + entry.spelling().length();
    // The degree sign of "°Cmin-1" belongs to the letters after it.
    Entry head =
        entry.spelling().equals("°") && isLetter(text, end) ? fusedHead(begin, divides) : null;
    if (head != null) {
      return factor(head, begin + head.spelling().length());
    }
    Matcher weighed = !first && entry.base().equals("g") ? matchAt(PER_WEIGHED, text, end) : null;
    if (weighed != null) {
      return factor(entry, end).raised(new Exponent(weighed.end(), -1, true, false));
    }
    return factor(entry, end).raised(exponent(entry, end, first));
  }

  private static Factor factor(Entry entry, int end) {
    return new Factor(end, entry.meaning(), 1, entry, true);
  }

  private boolean isFusedAfterAll(Entry entry, int begin) {
    Exponent exponent = Exponent.read(text, begin + entry.spelling().length());
    return FUSED_FIRST.contains(entry.spelling())
        && !entry.custom()
        && exponent != null
        && exponent.power() < 0
        && !startsRangeEnd(exponent);
  }

  private @Nullable Exponent exponent(Entry entry, int end, boolean first) {
    Exponent exponent = Exponent.read(text, end);
    if (exponent == null || !exponent.flattened()) {
      return isOneOf(text, end - 1, "%‰×") ? null : exponent;
    }
    if (!isLetter(text, end - 1) && !isOneOf(text, end - 1, "⊙")) {
      return null;
    }
    if (exponent.power() > 0) {
      // After a lone "min" or "K", a digit is more likely a flattened citation.
      return !first || LENGTHS.contains(entry.base()) || isOneOf(text, exponent.end(), "/·")
          ? exponent
          : null;
    }
    return first && startsRangeEnd(exponent) ? null : exponent;
  }

  /** The "-2" of "1 mm-2 mm" is no exponent, as a unit without one follows. */
  private boolean startsRangeEnd(Exponent exponent) {
    int next = skipSpace(text, exponent.end());
    Entry unit = exponent.flattened() ? lexicon.longestAt(text, next) : null;
    return unit != null
        && unit.standsAlone()
        && !UnitParser.isAlsoAWord(unit.spelling())
        && Exponent.read(text, next + unit.spelling().length()) == null;
  }

  private @Nullable Entry fusedHead(int begin, boolean divides) {
    int end = lettersEnd(text, at(text, begin) == '°' ? begin + 1 : begin);
    if (end - begin > MAX_FUSED) {
      return null;
    }
    Exponent exponent = Exponent.read(text, end);
    boolean inverse = exponent != null && exponent.power() < 0;
    for (int cut = end - 1; cut > begin; cut--) {
      Entry head = symbol(begin, cut);
      Entry tail = head == null ? null : lexicon.get(text.substring(cut, end));
      if (head != null && head.base().equals("g") && ELEMENTS.contains(text.substring(cut, end))) {
        return head;
      }
      if (head != null && tail != null && !tail.spelling().equals("in")) {
        boolean usual =
            isUsualProduct(head.base(), tail.base())
                || (divides && Set.of("K", "h", "d").contains(tail.spelling()));
        if (inverse || usual) {
          return head;
        }
      }
    }
    for (int cut = end - 2; inverse && cut > begin; cut--) {
      Entry head = symbol(begin, cut);
      for (int second = end - 1; head != null && second > cut; second--) {
        if (symbol(cut, second) != null && symbol(second, end) != null) {
          return head;
        }
      }
    }
    return null;
  }

  private @Nullable Entry symbol(int begin, int end) {
    Entry entry = lexicon.get(text.substring(begin, end));
    return entry != null && entry.standsAlone() && !UnitParser.isAlsoAWord(entry.spelling())
        ? entry
        : null;
  }
}
