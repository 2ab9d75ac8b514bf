package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.precedes;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;

/** Decides whether "10-12" and "107" are powers of ten that lost their superscript. */
final class FlattenedPowers {
  static final String NOTE = "The number may be a power of ten that lost its superscript.";

  /** Units in which 10 to 20 is absurd, and a trillionth is not. */
  private static final Pattern TINY =
      Pattern.compile(
          "mol/L|atm/760|c?m[23]/s.*|erg.*|F|C|.*/Hz|c?m3/\\{molecules\\}.*|S/c?m|A/cm2");

  /** Units without a prefix, in which either is possible. */
  private static final Pattern UNPREFIXED =
      Pattern.compile("|(?:m|s|g|kg|mol|A|W|J|N|T|Pa|m?bar|atm|eV|cm2|m2|m3)(?:/.*)?|/.*");

  private static final Pattern AGE = Pattern.compile("10\\*\\d\\.a");
  private static final Pattern NUMBER_DENSITY =
      Pattern.compile("(?:\\{\\w+\\})?/c?m[23](?:/.*)?|W/cm2|erg.*|\\d+\\.10\\*25\\.kg");
  private static final Pattern OFTEN_HUGE =
      Pattern.compile(
          "\\{(?:CFU|PFU|cells|copies|cycles)\\}.*|\\d+\\.10\\*25\\.kg|/(?:s|c?m[23]|mL)|kg/s|km[23]");
  private static final Pattern SOMETIMES_HUGE =
      Pattern.compile("|a|K|s|Pa|Ohm.*|G|eV|Hz|J|W.*|[kc]?m[23]?(?:/s)?|\\{times\\}|\\{fold\\}");
  private static final Pattern ORDER = Pattern.compile("(?:[∼≈≳≲≫≪]|order(?: of)?) ?$");
  private static final Pattern COUNTED = Pattern.compile(" ?(?:cells|copies|spores|bacteria)\\b");
  private static final Pattern POWER_BEFORE = Pattern.compile("10[-−–]\\d\\d?\\D{1,14}$");
  private static final Pattern POWER_AFTER = Pattern.compile("\\D{1,14}10[-−–]\\d(?!\\d)");
  private static final Pattern SUSPECT = Pattern.compile("10(?:[2-9]|[1-4]\\d)");

  /** What "10", a dash and a whole number are. */
  enum Verdict {
    POWER,
    RANGE,
    DOUBT
  }

  private FlattenedPowers() {}

  /** Judges the "10-n" that starts and ends at the given offsets. */
  static Verdict negative(String text, int begin, int end, int n, @Nullable WrittenUnit unit) {
    String code = unit == null ? "" : unit.code();
    char dash = at(text, begin + 2);
    if (n <= 10) {
      // Geologists count ages down, as in 10–5 ka.
      return dash != '−' && AGE.matcher(code).matches() ? Verdict.RANGE : Verdict.POWER;
    }
    if ((dash == '−' && precedes(POWER_BEFORE, text, begin)) || follows(POWER_AFTER, text, end)) {
      return Verdict.POWER;
    }
    if (n <= 40 && TINY.matcher(code).matches()) {
      return dash == '−' ? Verdict.POWER : Verdict.DOUBT;
    }
    // Some publishers set ranges with a minus sign.
    return dash == '−' && n <= 40 && UNPREFIXED.matcher(code).matches()
        ? Verdict.DOUBT
        : Verdict.RANGE;
  }

  /** The members of a quantity, with any "1017" read as a power or put in doubt. */
  static List<Amount> positive(String text, List<Amount> members) {
    Amount first = members.get(0);
    Amount last = members.get(members.size() - 1);
    if (!members.stream().allMatch(member -> isSuspect(text, member))
        || hasSuperscripts(text, first)) {
      return members;
    }
    String code = last.unit() == null ? "" : last.unit().code();
    boolean fourDigits = exponent(last) > 10;
    boolean gainsADigit =
        members.size() == 2 && exponent(first) < 10 && exponent(last) >= 10 && exponent(last) < 20;
    if ((fourDigits && NUMBER_DENSITY.matcher(code).matches()) || gainsADigit) {
      return members.stream()
          .map(m -> m.withValue(BigDecimal.ONE, Form.POWER).scaled(exponent(m)))
          .toList();
    }
    boolean rough = precedes(ORDER, text, first.begin()) || members.size() > 1;
    boolean doubt =
        OFTEN_HUGE.matcher(code).matches()
            || follows(COUNTED, text, last.end())
            || (rough && exponent(last) < 20 && SOMETIMES_HUGE.matcher(code).matches());
    return doubt ? members.stream().map(member -> member.inDoubt(NOTE)).toList() : members;
  }

  private static boolean isSuspect(String text, Amount member) {
    BigDecimal value = member.value();
    return value != null
        && member.form() == Form.DIGITS
        && member.tolerance() == null
        && text.startsWith("10", member.begin())
        && text.startsWith(value.toString(), member.begin())
        && SUSPECT.matcher(value.toString()).matches();
  }

  private static boolean hasSuperscripts(String text, Amount near) {
    return text.substring(
            Math.max(0, near.begin() - 100), Math.min(text.length(), near.end() + 100))
        .contains("^");
  }

  private static int exponent(Amount suspect) {
    return Integer.parseInt(String.valueOf(suspect.value()).substring(2));
  }
}
