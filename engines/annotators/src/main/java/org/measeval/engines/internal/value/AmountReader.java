package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.SiScale;
import org.measeval.engines.internal.unit.UnitParser;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;

/** Reads a number with its tolerance, its multiplier and its unit. */
final class AmountReader {
  private static final Pattern FLAT_NEGATIVE =
      Pattern.compile("10(?:[-–]|− ?)([1-9]\\d?)(?![.,]?\\d)");
  private static final Pattern MULTIPLIER =
      Pattern.compile(
          "(?: ?(\\()?[×xX*·] ?| (?=10(?:\\^|−\\d)))10(?:(?:\\^|\\*\\*)(?:\\(([-−–+]?\\d++)\\)|([-−–+]? ?\\d++))"
              + "|((?:[-–+]| ?− ?| -| (?=[1-9]\\d? \\p{L}))\\d{1,3})(?!\\d)"
              + "|([1-9]\\d?)(?!\\d| ?[×x] ?\\d))(?!\\.\\d)");
  private static final Pattern E_AFTER_BRACKET = Pattern.compile("(?<=\\))[eE]([-−–+]?\\d++)");
  private static final Pattern COMPASS = Pattern.compile("(?<!\\p{L}) ?[NSEW]\\b");
  private static final Pattern ARTICLE = Pattern.compile("(?: of)? an? ");
  private static final Pattern PICTURE = Pattern.compile("m|[cm]m2?|um|\\{pixels\\}");
  private static final Pattern CALIBRATED =
      Pattern.compile(" (?:cal\\.?|\\^?14C) (?=k?yr|years|ka)");

  /** The unit whose amount may follow, as in "2 h 30 min" and 57°44′8″. */
  private static final Map<String, Set<String>> SUBDIVISIONS =
      Map.of(
          "h", Set.of("min"),
          "min", Set.of("s"),
          "deg", Set.of("'"),
          "'", Set.of("''"),
          "[ft_i]", Set.of("[in_i]"));

  private final String text;
  private final NumberReader numbers;
  private final UnitParser units;
  private final ToleranceReader tolerances;

  AmountReader(String text, NumberReader numbers, UnitParser units) {
    this.text = text;
    this.numbers = numbers;
    this.units = units;
    this.tolerances = new ToleranceReader(text, numbers, this);
  }

  /** The amount that starts at an offset. */
  @Nullable Amount read(int begin) {
    Amount amount = number(begin);
    if (amount == null) {
      return null;
    }
    amount = withUnit(withMultiplier(tolerances.beforeUnit(amount)));
    return amount.tolerance() == null ? withSubdivisions(tolerances.afterUnit(amount)) : amount;
  }

  /** The signed number that starts at an offset, which may be a flattened power. */
  @Nullable Amount number(int begin) {
    Matcher flat = at(text, begin) == '1' ? matchAt(FLAT_NEGATIVE, text, begin) : null;
    if (flat == null) {
      return numbers.read(begin);
    }
    int n = Integer.parseInt(flat.group(1));
    Amount one = Amount.of(begin, flat.end(), BigDecimal.ONE, Form.POWER);
    return switch (FlattenedPowers.negative(text, begin, flat.end(), n, withUnit(one).unit())) {
      case POWER -> NumberReader.power(one.scaled(-n), flat.end());
      case DOUBT -> one.inDoubt(FlattenedPowers.NOTE);
      case RANGE -> numbers.read(begin);
    };
  }

  /** An amount with the "× 10^5" or "million" that follows it. */
  Amount withMultiplier(Amount amount) {
    Matcher e = matchAt(E_AFTER_BRACKET, text, amount.end());
    if (e != null) {
      return amount.scaled(NumberReader.exponent(e.group(1))).endingAt(e.end());
    }
    Matcher times = matchAt(MULTIPLIER, text, amount.end());
    if (times != null && !isSide(amount, times)) {
      int group = 2;
      while (times.group(group) == null) {
        group++;
      }
      boolean closes = times.group(1) != null && at(text, times.end()) == ')';
      return amount
          .scaled(NumberReader.exponent(times.group(group).strip()))
          .endingAt(times.end() + (closes ? 1 : 0));
    }
    String word = isOneOf(text, amount.end(), " -") ? NumberWords.word(text, amount.end() + 1) : "";
    int power = NumberWords.power(word);
    return power == 0 ? amount : amount.scaled(power).endingAt(amount.end() + 1 + word.length());
  }

  /** The 1024 of "512 × 1024" and the 105 of "70 × 105 mm" are no powers. */
  private boolean isSide(Amount amount, Matcher times) {
    BigDecimal value = amount.value();
    if (times.group(5) == null
        || value == null
        || !amount.isWhole()
        || value.compareTo(BigDecimal.TEN) < 0) {
      return false;
    }
    WrittenUnit unit = withUnit(amount.endingAt(times.end())).unit();
    boolean bothLarge = times.group(5).length() == 2 && value.precision() > 2;
    return bothLarge || (unit != null && PICTURE.matcher(unit.code()).matches());
  }

  /** An amount with the unit that follows it. */
  Amount withUnit(Amount amount) {
    int end = amount.end();
    boolean part =
        amount.form() == Form.FRACTION || (amount.form() == Form.WORDS && !amount.isWhole());
    Matcher filler = matchAt(part ? ARTICLE : CALIBRATED, text, end);
    int begin = filler != null ? filler.end() : isOneOf(text, end, " -") ? end + 1 : end;
    if (at(text, end) == '–' && Character.isLowerCase(at(text, end + 1))) {
      begin = end + 1;
    }
    WrittenUnit unit = isDigit(text, begin) ? null : units.read(amount.begin(), begin);
    if (unit == null) {
      return amount;
    }
    String written = unit.span().in(text);
    if (written.equals("×") && NumberReader.startsAt(text, skipSpace(text, unit.span().end()))) {
      return amount;
    }
    if (written.length() == 1
        && Character.isUpperCase(written.charAt(0))
        && isDigit(text, unit.span().end())) {
      return amount;
    }
    // Words go with names and longer symbols: "one A" and "two in" are no measurements.
    boolean letter = (written.length() == 1 && !isOneOf(written, 0, "%h°")) || written.equals("in");
    return amount.form() == Form.WORDS && letter ? amount : amount.withUnit(unit);
  }

  private Amount withSubdivisions(Amount amount) {
    Amount sum = amount;
    WrittenUnit last = amount.unit();
    while (last != null && SUBDIVISIONS.containsKey(last.code()) && sum.value() != null) {
      int begin = skipSpace(text, sum.end());
      Amount part = isDigit(text, begin) ? numbers.unsigned(begin) : null;
      WrittenUnit unit = part == null ? null : withUnit(part).unit();
      if (part == null
          || part.value() == null
          || unit == null
          || sum.unit() == null
          || !SUBDIVISIONS.getOrDefault(last.code(), Set.of()).contains(unit.code())) {
        break;
      }
      sum = add(sum, sum.value(), sum.unit(), part.value(), unit);
      last = unit;
    }
    Matcher compass = sum.end() > amount.end() ? matchAt(COMPASS, text, sum.end()) : null;
    return compass == null ? sum : sum.endingAt(compass.end());
  }

  /** Angles stay in degrees, as coordinates are kept; other sums take the smaller unit. */
  private Amount add(
      Amount sum,
      BigDecimal large,
      WrittenUnit largeUnit,
      BigDecimal small,
      WrittenUnit smallUnit) {
    SiScale largeScale = largeUnit.meaning().scale();
    SiScale smallScale = smallUnit.meaning().scale();
    int end = smallUnit.span().end();
    if (largeScale == null || smallScale == null) {
      return sum.endingAt(end).inDoubt("The units of the parts do not add up.");
    }
    BigDecimal signed = isOneOf(text, sum.begin(), "-−–") ? small.negate() : small;
    if (largeUnit.code().equals("deg")) {
      return sum.withValue(
              large.add(smallScale.to(largeScale, signed)).round(NumberReader.INEXACT),
              Form.FRACTION)
          .endingAt(end);
    }
    return sum.withValue(largeScale.to(smallScale, large).add(signed), Form.FRACTION)
        .withUnit(smallUnit);
  }
}
