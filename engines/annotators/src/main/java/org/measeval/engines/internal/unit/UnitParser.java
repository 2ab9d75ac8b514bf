package org.measeval.engines.internal.unit;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.lettersEnd;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/**
 * Reads the units of one text: products, quotients and powers of the lexicon's spellings. It reads
 * on while the factors may belong to a unit, and keeps them up to the last one that surely does, so
 * that "mA h g-1" is whole and "mm in depth" is not.
 */
public final class UnitParser {
  private static final int MAX_FACTORS = 8;
  private static final Set<String> WORDS = Set.of("in", "a", "as", "times", "fold", "×", "u");
  private static final Set<String> HEAT = Set.of("J", "W", "cal", "[Btu]");
  private static final Set<String> AMOUNTS = Set.of("g", "kg", "t", "mol", "L", "eq");
  private static final Set<String> LATE_DIVISORS =
      Set.of("s", "min", "h", "d", "a", "sr", "Hz", "Pa", "bar", "atm");
  private static final Pattern JOINT = Pattern.compile("( ?/ ?| per )|( ?[·*] ?)|[ .-]|");
  private static final Pattern LEADING_JOINT = Pattern.compile("/(?![A-JM-Z]\\b)|per ");
  private static final Pattern BODY_SURFACE = Pattern.compile("1\\.73 ?m\\^?2");
  private static final Pattern DIVISOR =
      Pattern.compile(
          "(?:10\\^([1-9])|(1(?:0{1,2}(?:[, ]?000){0,2}|(?:[, ]?000){1,2})|24))(?![\\d.,]?\\d)");

  /** What is weighed or counted in "g C m-2" and "mg/kg bw/day". */
  private static final Pattern SUBSTANCE =
      Pattern.compile(
          "(?:(?:[A-Z][a-z]?_?\\d?){1,4}(?:-[CNPS]|-?eq?)?|[dfb]\\.?w\\.?|protein|photons?|quanta"
              + "|(?:dry|fresh|body) (?:weight|wt|mass|matter|soil)|soil|cat|[Cc]hl(?: a)?)"
              + "(?=/| per | ?\\p{L}{1,4}\\^?[-−–] ?[123])");

  private enum Joint {
    QUOTIENT,
    PRODUCT,
    LOOSE,
    FUSED
  }

  private final FactorReader factors;
  private final String text;
  private final String context;

  /**
   * A parser for one text.
   *
   * @param text the plain text up to where a unit must end
   * @param context the same text with what follows it
   */
  public UnitParser(UnitLexicon lexicon, String text, String context) {
    this.factors = new FactorReader(lexicon, text);
    this.text = text;
    this.context = context;
  }

  static boolean isAlsoAWord(String spelling) {
    return WORDS.contains(spelling);
  }

  /** The unit that starts at an offset and belongs to the number that starts at another. */
  public @Nullable WrittenUnit read(int number, int begin) {
    Factor unit = compound(begin, false);
    if (unit == null) {
      return null;
    }
    Span span = new Span(begin, unit.end());
    UnitLexicon.Entry entry = unit.entry();
    UnitMeaning meaning =
        entry != null && entry.spelling().length() == span.length()
            ? UnitSenses.of(entry, context, number, span)
            : unit.meaning();
    return meaning == null ? null : new WrittenUnit(span, meaning);
  }

  private @Nullable Factor compound(int begin, boolean bracketed) {
    Factor first = first(begin, bracketed);
    if (first == null) {
      return null;
    }
    UnitLexicon.Entry entry = first.entry();
    boolean whole = entry == null ? first.known() : entry.standsAlone() || first.power() == -1;
    Factor sure = whole ? first : null;
    Factor last = first;
    UnitMeaning product = first.meaning();
    boolean below = false;
    for (int i = 1; i < MAX_FACTORS; i++) {
      Matcher written = matchAt(JOINT, text, last.end());
      if (written == null || (!last.known() && written.group().equals("-"))) {
        break;
      }
      Joint joint = joint(written);
      boolean trusted = sure != null && sure.end() == last.end();
      below |= joint == Joint.QUOTIENT;
      Factor next = next(written, first, last, below, trusted, bracketed);
      if (next == null) {
        break;
      }
      // Papers that write "W/m-2" mean what those do that write "W/m2".
      product = product.times(below && next.power() > 0 ? next.meaning().pow(-1) : next.meaning());
      boolean certain =
          switch (joint) {
            case QUOTIENT -> trusted || isPhysical(next);
            case PRODUCT, FUSED -> next.known();
            case LOOSE ->
                next.known()
                    && (bracketed || next.power() < 0 || isUsual(first, last, next, below));
          };
      if (certain) {
        sure = new Factor(next.end(), product, 1, null, true);
      }
      last = next;
    }
    return sure;
  }

  private static Joint joint(Matcher written) {
    if (written.group(1) != null) {
      return Joint.QUOTIENT;
    }
    if (written.group(2) != null) {
      return Joint.PRODUCT;
    }
    return written.group().isEmpty() ? Joint.FUSED : Joint.LOOSE;
  }

  private static boolean isPhysical(Factor factor) {
    return factor.known() && !factor.base().startsWith("{");
  }

  private @Nullable Factor first(int begin, boolean bracketed) {
    Factor factor = factors.read(begin, true, false);
    if (factor != null) {
      return factor;
    }
    Matcher per = matchAt(LEADING_JOINT, text, begin);
    if (per != null) {
      // An empty factor, which ends where the joint of "5/min" or "5 per day" starts.
      int end = at(text, begin) == '/' ? begin : begin - 1;
      return new Factor(end, UnitMeaning.of(Ucum.ONE), 1, null, false);
    }
    Factor group = bracketed ? null : group(begin);
    return group != null && group.power() < 0 ? group : noun(begin);
  }

  private @Nullable Factor next(
      Matcher written,
      Factor first,
      Factor last,
      boolean below,
      boolean trusted,
      boolean bracketed) {
    int begin = written.end();
    Joint joint = joint(written);
    if (at(text, begin) == '(') {
      Factor group = bracketed ? null : group(begin);
      return group != null && (joint != Joint.FUSED || group.power() < 0) ? group : null;
    }
    boolean afterAmount = AMOUNTS.contains(last.base()) && joint != Joint.QUOTIENT;
    if (afterAmount
        && joint == Joint.FUSED
        && isOneOf(text, begin, "CNP")
        && isInverseUnit(begin + 1)
        && !text.startsWith("Pa", begin)) {
      return new Factor(
          begin + 1,
          UnitMeaning.of(Ucum.annotation(text.substring(begin, begin + 1))),
          1,
          null,
          true);
    }
    Matcher substance = afterAmount ? matchAt(SUBSTANCE, text, begin) : null;
    if (substance != null && !(below && HEAT.contains(first.base())) && !isInverseUnit(begin)) {
      Ucum annotation = below ? Ucum.ONE : Ucum.annotation(substance.group());
      return new Factor(substance.end(), UnitMeaning.of(annotation), 1, null, false);
    }
    if (below && HEAT.contains(first.base()) && text.startsWith("mK", begin)) {
      return new Factor(begin + 2, UnitMeaning.of(Ucum.parse("m.K")), 1, null, true);
    }
    Factor factor = factors.read(begin, false, below);
    if (joint == Joint.QUOTIENT) {
      boolean slash = written.group().equals("/");
      return factor != null
          ? factor
          : divisor(begin, slash && trusted, !written.group().contains("/"));
    }
    if (factor == null || factor.entry() == null) {
      return null;
    }
    boolean word = isAlsoAWord(factor.entry().spelling()) && factor.power() == 1;
    boolean afterSign =
        joint == Joint.FUSED
            && !(Character.isLetterOrDigit(at(text, begin - 1))
                && (isLetter(text, begin) || text.startsWith("°C", begin)));
    boolean element = afterAmount && joint == Joint.FUSED && factor.power() == 1 && !below;
    if (element && Set.of("C", "N").contains(factor.base())) {
      return new Factor(
          factor.end(), UnitMeaning.of(Ucum.annotation(factor.base())), 1, null, true);
    }
    return word || (afterSign && factor.power() > 0) ? null : factor;
  }

  /** "Kg-1" and "Pa-1" look like a formula before a unit. */
  private boolean isInverseUnit(int begin) {
    Factor factor = factors.read(begin, false, false);
    return factor != null && factor.power() < 0;
  }

  private boolean isUsual(Factor first, Factor last, Factor next, boolean below) {
    if (!below) {
      return FactorReader.isUsualProduct(last.base(), next.base())
          || (last.base().equals("g") && next.base().equals("m") && next.power() == 2)
          || (last.base().equals("Pa") && next.meaning().ucum() == null);
    }
    if (next.base().equals("K") || next.base().equals("Cel")) {
      return HEAT.contains(first.base());
    }
    // In "5 mg/kg day 1" the day is a date.
    return LATE_DIVISORS.contains(next.base()) && !isDigit(context, next.end() + 1);
  }

  private @Nullable Factor group(int begin) {
    Factor inner = at(text, begin) == '(' ? compound(begin + 1, true) : null;
    if (inner == null || at(text, inner.end()) != ')') {
      return null;
    }
    int end = inner.end() + 1;
    return new Factor(end, inner.meaning(), 1, null, true).raised(Exponent.read(text, end));
  }

  /** What may follow a slash besides a known unit: "100 g", "plant", or a unit that is unknown. */
  private @Nullable Factor divisor(int begin, boolean anyWord, boolean anyNumber) {
    Matcher surface = matchAt(BODY_SURFACE, text, begin);
    if (surface != null) {
      return new Factor(surface.end(), UnitMeaning.of(Ucum.of("{1.73_m2}")), 1, null, true);
    }
    Matcher number = matchAt(DIVISOR, text, begin);
    if (number != null) {
      BigDecimal size =
          number.group(1) != null
              ? BigDecimal.TEN.pow(Integer.parseInt(number.group(1)))
              : new BigDecimal(number.group(2).replace(",", "").replace(" ", ""));
      UnitMeaning meaning = UnitMeaning.of(Ucum.of(size));
      Factor unit = factors.read(skipSpace(text, number.end()), false, true);
      if (unit != null && unit.entry() != null && !isAlsoAWord(unit.entry().spelling())) {
        boolean customary = anyNumber || (anyWord && size.intValue() != 10);
        return customary
            ? new Factor(unit.end(), meaning.times(unit.meaning()), 1, null, true)
            : null;
      }
      return anyNumber ? new Factor(number.end(), meaning, 1, null, true) : null;
    }
    if (!anyWord || !isLetter(text, begin)) {
      return null;
    }
    Factor noun = noun(begin);
    int end = lettersEnd(text, begin);
    return noun != null
        ? noun
        : new Factor(end, UnitMeaning.UNKNOWN, 1, null, false).raised(Exponent.read(text, end));
  }

  private @Nullable Factor noun(int begin) {
    int end = lettersEnd(text, begin);
    String word = end > begin ? text.substring(begin, end) : "";
    boolean noun =
        word.length() >= 4
            && word.length() <= 20
            && word.chars().allMatch(c -> c >= 'a' && c <= 'z');
    return noun ? new Factor(end, UnitMeaning.of(Ucum.annotation(word)), 1, null, false) : null;
  }
}
