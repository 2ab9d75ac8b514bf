package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.matchAt;

import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.SiScale;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;
import org.measeval.engines.internal.value.Amount.Tolerance;

/** Reads the tolerance of an amount: ±, asymmetric, in brackets, or relative. */
final class ToleranceReader {
  private static final String DECIMAL = "(\\d{1,20}(?:\\.\\d{1,20})?|\\.\\d{1,20})";
  private static final String SIGN = "(?:±|∓|\\+ ?/ ?[-−–]|\\+[-−]|plus or minus|plus/minus)";
  private static final Pattern PLUS_MINUS = Pattern.compile(" ?(\\()?" + SIGN + " ?");
  private static final Pattern DEVIATION =
      Pattern.compile(" ?(\\()(?:SD|SEM?|s\\.d\\.|s\\.e\\.m\\.)[ ,:=]{1,3}");
  private static final Pattern FURTHER =
      Pattern.compile("(?: ?\\(stat\\.?\\))? ?± ?" + DECIMAL + "(?: ?\\(syst?\\.?\\))?");
  private static final Pattern ASYMMETRIC =
      Pattern.compile(
          " ?(\\()?[\\^_]?([-−–+]) ?" + DECIMAL + " ?[/,]? ?[\\^_]?([-−–+]) ?" + DECIMAL);
  private static final Pattern LAST_DIGITS = Pattern.compile("( )?\\((\\d{1,3}(\\.\\d{1,9})?)\\)");
  private static final Set<String> CRYSTALLOGRAPHIC = Set.of("Ao", "Ao3", "deg");

  private final String text;
  private final NumberReader numbers;
  private final AmountReader amounts;

  ToleranceReader(String text, NumberReader numbers, AmountReader amounts) {
    this.text = text;
    this.numbers = numbers;
    this.amounts = amounts;
  }

  /** A number with the tolerance that stands between it and a shared multiplier or unit. */
  Amount beforeUnit(Amount number) {
    if (!isOneOf(text, number.end(), " (±∓+-−^_")) {
      return number;
    }
    Amount asymmetric = asymmetric(number);
    if (asymmetric != null) {
      return asymmetric;
    }
    Matcher digits = matchAt(LAST_DIGITS, text, number.end());
    if (digits != null) {
      return lastDigits(number, digits);
    }
    Matcher sign = matchAt(PLUS_MINUS, text, number.end());
    sign = sign != null ? sign : matchAt(DEVIATION, text, number.end());
    Amount size = sign == null ? null : numbers.unsigned(sign.end());
    if (sign == null || size == null || (sign.group(1) != null && at(text, size.end()) != ')')) {
      return number;
    }
    Amount result =
        with(number, size.value(), size).endingAt(size.end() + (sign.group(1) != null ? 1 : 0));
    Matcher further = matchAt(FURTHER, text, result.end());
    return further == null
        ? result
        : result
            .withTolerance(null)
            .withNote("There are several tolerances.")
            .endingAt(further.end());
  }

  /** An amount with a tolerance that has its own multiplier or unit, as in "5 m ± 2%". */
  Amount afterUnit(Amount amount) {
    Matcher sign = matchAt(PLUS_MINUS, text, amount.end());
    Amount written = sign == null ? null : amounts.number(sign.end());
    if (sign == null || written == null) {
      return amount;
    }
    Amount size = amounts.withUnit(amounts.withMultiplier(written));
    BigDecimal value = size.value();
    WrittenUnit own = size.unit();
    WrittenUnit unit = amount.unit();
    Amount result =
        amount.endingAt(
            size.end() + (sign.group(1) != null && at(text, size.end()) == ')' ? 1 : 0));
    if (unit == null || own == null || value == null || unit.meaning().equals(own.meaning())) {
      return with(unit == null ? result.withUnit(own) : result, value, size);
    }
    if (own.code().equals("%") && !unit.code().equals("%") && amount.value() != null) {
      BigDecimal share = amount.value().multiply(value).movePointLeft(2).stripTrailingZeros();
      return with(result, share.scale() < 0 ? share.setScale(0) : share, size);
    }
    SiScale from = own.meaning().scale();
    SiScale to = unit.meaning().scale();
    return from != null && to != null && from.convertsTo(to)
        ? with(result, from.differenceTo(to, value), size)
        : result.withNote("The unit of the tolerance does not fit that of the value.");
  }

  private static Amount with(Amount amount, @Nullable BigDecimal tolerance, Amount written) {
    if (tolerance != null) {
      return amount.withTolerance(Tolerance.of(tolerance.abs()));
    }
    return written.note() == null ? amount : amount.withNote(written.note());
  }

  private @Nullable Amount asymmetric(Amount number) {
    Matcher both = matchAt(ASYMMETRIC, text, number.end());
    if (both == null || both.group(2).equals("+") == both.group(4).equals("+")) {
      return null;
    }
    BigDecimal first = new BigDecimal(both.group(3));
    BigDecimal second = new BigDecimal(both.group(5));
    boolean closes = both.group(1) != null && at(text, both.end()) == ')';
    if (both.group(1) != null && !closes) {
      return null;
    }
    return number
        .withTolerance(
            both.group(2).equals("+") ? new Tolerance(second, first) : new Tolerance(first, second))
        .endingAt(both.end() + (closes ? 1 : 0));
  }

  /** The concise form 5.4312(7), which looks like a count or a citation in other places. */
  private Amount lastDigits(Amount number, Matcher digits) {
    BigDecimal value = number.value();
    if (value == null || number.form() != Form.DIGITS) {
      return number;
    }
    Amount bracketed = number.endingAt(digits.end());
    WrittenUnit unit = amounts.withUnit(amounts.withMultiplier(bracketed)).unit();
    boolean absolute = digits.group(3) != null;
    boolean certain =
        digits.group(1) == null
            ? value.scale() > 0 || unit != null
            : unit != null
                && (absolute || value.scale() > 1 || CRYSTALLOGRAPHIC.contains(unit.code()));
    BigDecimal size = new BigDecimal(digits.group(2));
    return certain
        ? bracketed.withTolerance(Tolerance.of(absolute ? size : size.movePointLeft(value.scale())))
        : number;
  }
}
