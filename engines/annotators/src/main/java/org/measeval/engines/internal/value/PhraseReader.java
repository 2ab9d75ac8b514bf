package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.precedes;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.unit.SiScale;
import org.measeval.engines.internal.unit.UnitLexicon;
import org.measeval.engines.internal.unit.UnitParser;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;
import org.measeval.engines.internal.value.Phrase.Shape;

/** Joins the amounts of a plain text into ranges, lists, dimensions and ratios. */
final class PhraseReader {
  private static final int MAX_MEMBERS = 40;
  private static final Pattern DASH =
      Pattern.compile("(?!- to | ?- and )(?: ?[-–−] ?)|[—∼…]| [∼—] ");
  private static final Pattern TO = Pattern.compile("-? (?:to|through) |-to-");
  private static final Pattern FROM_TO = Pattern.compile(" (?:up to|down to|until) ");
  private static final Pattern AND = Pattern.compile("-? and ");
  private static final Pattern ENCLOSED =
      Pattern.compile(" ?([<≤≲]) ?\\|?\\p{L}[^ <≤≲,]{0,11} ?([<≤≲]) ?");
  private static final Pattern TIMES = Pattern.compile(" ?[×xX*] ?| by |-by-");
  private static final Pattern COLON = Pattern.compile("[:/]| : ");
  private static final Pattern COMMA = Pattern.compile("-?(?:,? (and|or|and/or|&) (?:the )?|, ?)");
  private static final Pattern MOVED =
      Pattern.compile("\\b(?:[Aa]dd(?:ed|ing)?|transferr(?:ed|ing)|by) $");

  /** What names the first number alone, so that it shares no unit: "pH 7 and 25 °C". */
  private static final Pattern NAMED =
      Pattern.compile(
          "(?:\\b(?:pH|[nNpPrRz]|R\\^?2)|(?:number|ratio|score|index|factor))(?: of| was| is)? ?[=<>]? ?$");

  private static final Pattern NEW_CLAUSE = Pattern.compile("(?<=%) (?:were|was|had)\\b");
  private static final Set<String> SIDES = Set.of("m", "m2", "m3", "rad", "1");

  private final String text;
  private final String context;
  private final AmountReader amounts;

  /**
   * A reader for one text.
   *
   * @param context a plain text
   * @param limit where phrases must end
   */
  PhraseReader(String context, int limit, UnitLexicon lexicon, boolean decimalCommas) {
    this.context = context;
    this.text = context.substring(0, limit);
    UnitParser units = new UnitParser(lexicon, text, context);
    this.amounts = new AmountReader(text, new NumberReader(text, decimalCommas), units);
  }

  /**
   * The phrase whose first digit or number word is at an offset.
   *
   * @param oneQuantity whether the rest of the text is known to be one quantity, so that any list
   *     will do, and not just one that shares a unit
   */
  @Nullable Phrase read(int number, boolean oneQuantity) {
    Amount first = amounts.read(NumberReader.signBegin(text, number));
    if (first == null) {
      return null;
    }
    Cues cues = Cues.before(context, first.begin());
    Shape shape = Shape.RANGE;
    List<Amount> members = range(first, cues);
    if (members.size() == 1) {
      shape = Shape.DIMENSIONS;
      members = dimensions(first);
    }
    if (members.size() == 1) {
      shape = Shape.RATIO;
      members = ratio(first);
    }
    if (members.size() == 1) {
      shape = Shape.LIST;
      members = list(first, oneQuantity);
    }
    shape = members.size() == 1 ? Shape.SINGLE : shape;
    int begin = first.begin();
    List<Amount> bracketed = at(text, begin - 1) == '(' ? bracketed(members) : null;
    if (bracketed != null) {
      members = bracketed;
      cues = Cues.before(context, --begin);
    } else if (shape != Shape.DIMENSIONS) {
      members = FlattenedPowers.positive(context, sharePower(members));
    }
    Span core = new Span(begin, members.get(members.size() - 1).end());
    return cues.complete(new Phrase(core, core, shape, members, Set.of()), text, context);
  }

  /** The unit that follows an offset, as if a number ended there. */
  @Nullable WrittenUnit unitAfter(int number, int offset) {
    return amounts.withUnit(Amount.of(number, offset, BigDecimal.ONE, Form.DIGITS)).unit();
  }

  /** For "0.5 < z ≤ 1", the match whose two groups are the signs; else null. */
  static @Nullable Matcher enclosure(String text, Amount low) {
    return matchAt(ENCLOSED, text, low.end());
  }

  /** Whether the number at an offset is of a kind that has no unit. */
  static boolean isNamed(String text, int number) {
    return precedes(NAMED, text, number);
  }

  private List<Amount> range(Amount first, Cues cues) {
    Matcher joint = matchAt(DASH, text, first.end());
    if (joint == null && (first.unit() == null || !precedes(MOVED, text, first.begin()))) {
      joint = matchAt(TO, text, first.end());
    }
    if (joint == null && (cues.has(Cue.BETWEEN) || cues.has(Cue.FROM))) {
      joint = matchAt(cues.has(Cue.FROM) ? FROM_TO : AND, text, first.end());
    }
    joint = joint != null ? joint : enclosure(text, first);
    Amount second = joint == null ? null : amounts.read(Cue.skip(text, joint.end()));
    if (joint == null || second == null || !fit(first, second)) {
      return List.of(first);
    }
    // In "two-5 mL" the hyphen joins a count to a size.
    boolean hyphenatedWords =
        joint.group().equals("-")
            && first.form() != second.form()
            && (first.form() == Form.WORDS || second.form() == Form.WORDS);
    return hyphenatedWords ? List.of(first) : List.of(first, second);
  }

  private static boolean fit(Amount earlier, Amount later) {
    WrittenUnit unit = earlier.unit();
    if (unit == null || later.unit() == null) {
      // The word "zero" needs no unit.
      BigDecimal value = later.value();
      return unit == null || (later.form() == Form.WORDS && value != null && value.signum() == 0);
    }
    return unit.convertsTo(later.unit());
  }

  private List<Amount> dimensions(Amount first) {
    List<Amount> members = chain(first, TIMES);
    WrittenUnit unit = members.get(members.size() - 1).unit();
    SiScale scale = unit == null || members.size() == 1 ? null : unit.meaning().scale();
    // "3 × 10 min" repeats a step.
    return scale == null || SIDES.contains(scale.code()) ? members : List.of(first);
  }

  private List<Amount> ratio(Amount first) {
    return first.unit() == null && first.form() != Form.WORDS
        ? chain(first, COLON)
        : List.of(first);
  }

  private List<Amount> chain(Amount first, Pattern joints) {
    List<Amount> members = new ArrayList<>(List.of(first));
    for (Amount last = first; members.size() < MAX_MEMBERS; ) {
      Matcher joint = matchAt(joints, text, last.end());
      Amount next = joint == null ? null : amounts.read(joint.end());
      if (next == null || !fit(last, next)) {
        break;
      }
      members.add(next);
      last = next;
    }
    return members;
  }

  private List<Amount> list(Amount first, boolean oneQuantity) {
    List<Amount> members = new ArrayList<>(List.of(first));
    boolean closed = false;
    Amount last = first;
    while (members.size() < MAX_MEMBERS && (oneQuantity || (!closed && last.unit() == null))) {
      Matcher joint = matchAt(COMMA, text, last.end());
      Amount next = joint == null ? null : amounts.read(Cue.skip(text, joint.end()));
      if (joint == null || next == null || !fit(last, next)) {
        break;
      }
      closed = joint.group(1) != null;
      members.add(next);
      last = next;
    }
    boolean sharesUnit =
        members.size() > 1
            && last.unit() != null
            && (closed || members.size() > 2)
            && (first.form() == Form.WORDS) == (members.get(1).form() == Form.WORDS)
            && members.stream().allMatch(member -> member.tolerance() == null)
            && range(last, Cues.NONE).size() == 1
            && !follows(NEW_CLAUSE, context, last.end())
            && !isNamed(text, first.begin());
    return oneQuantity || sharesUnit ? members : List.of(first);
  }

  /** The members of "(3.4 ± 0.2) × 10^-6 m" with what follows their bracket, or null. */
  private @Nullable List<Amount> bracketed(List<Amount> members) {
    Amount last = members.get(members.size() - 1);
    if (at(text, last.end()) != ')' || last.unit() != null || last.power() != 0) {
      return null;
    }
    Amount closed = amounts.withUnit(amounts.withMultiplier(last.endingAt(last.end() + 1)));
    boolean afterNumber = Character.isDigit(at(text, members.get(0).begin() - 3));
    boolean takesUnit = last.tolerance() != null || (members.size() > 1 && !afterNumber);
    if (closed.power() == 0 && (closed.unit() == null || !takesUnit)) {
      return null;
    }
    List<Amount> scaled = new ArrayList<>();
    members
        .subList(0, members.size() - 1)
        .forEach(member -> scaled.add(member.scaled(closed.power())));
    scaled.add(closed);
    return scaled;
  }

  /** The multiplier of "2–3 million" holds for both, that of "500 to 2 million" does not. */
  private static List<Amount> sharePower(List<Amount> members) {
    Amount last = members.get(members.size() - 1);
    BigDecimal top = last.value();
    if (last.power() == 0 || top == null) {
      return members;
    }
    List<Amount> shared = new ArrayList<>();
    for (Amount member : members) {
      BigDecimal value = member.value();
      boolean open = member.power() == 0 && member.unit() == null && member.form() != Form.POWER;
      BigDecimal mantissa = top.scaleByPowerOfTen(-last.power());
      // A falling pair shares it too if both could be mantissas, as in "from 8 to 3 × 10^5".
      boolean shares =
          open
              && value != null
              && (value.compareTo(mantissa) <= 0 || value.compareTo(BigDecimal.TEN) < 0);
      shared.add(shares ? member.scaled(last.power()) : member);
    }
    return shared;
  }
}
