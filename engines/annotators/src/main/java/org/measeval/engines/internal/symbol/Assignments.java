package org.measeval.engines.internal.symbol;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/** Tells whether the text states that a symbol has a quantity as its value. */
public final class Assignments {
  /** How far before a quantity its symbol may end. */
  public static final int REACH = 40;

  private static final String GAP = "(?:[\\s\\p{Z}~$&]|\\\\[,;:! ()])*+";
  private static final String SIGN =
      "(?::?=|[≈≃≅∼≡<>≤≥≲≳]|\\\\(?:approx|simeq|sim|cong|equiv|leq?|geq?|lesssim|gtrsim)(?![a-zA-Z]))";
  private static final String WORDS =
      "(?:(?:is|was) (?:set to|equal to|fixed at)|is|was|of|equals)\\b";
  private static final Pattern COPULA =
      Pattern.compile(GAP + "\\)?" + GAP + "(?:" + SIGN + "|" + WORDS + ")" + GAP);
  private static final Pattern TILDE = Pattern.compile(" ?~ ?(?=\\d)");

  /** What may come before a symbol that is a whole left side, within its formula. */
  private static final Pattern OPENING =
      Pattern.compile("(?s)(?:^|[,;]|\\\\q?quad|\\\\\\\\|\\\\label\\{[^{}]*+})" + GAP + "\\z");

  private static final Pattern OPERATOR_BEFORE = Pattern.compile("[-+−*/×·^_] ?\\z");

  /** What may follow a quantity that is a whole right side, within its formula. */
  private static final Pattern CLOSING =
      Pattern.compile(GAP + "}*+" + GAP + "(?:\\z|[,;.]|\\\\q?quad|\\\\\\\\|\\\\label)");

  private static final Pattern OPERATOR_AFTER = Pattern.compile("\\p{IsGreek}| ?[+*/×·^] ?\\p{L}");

  private Assignments() {}

  /**
   * Whether the symbol alone is the left side of a statement, and the quantity alone its right.
   *
   * @param formula the content of the formula that holds the symbol, if one does
   */
  public static boolean states(String text, Span symbol, @Nullable Span formula, Span quantity) {
    Matcher copula = COPULA.matcher(text).region(symbol.end(), quantity.end());
    if (!copula.lookingAt() && !copula.usePattern(TILDE).lookingAt()) {
      return false;
    }
    // The quantity may have taken in the sign, as in "< 5 K", or even the symbol.
    return copula.end() >= quantity.begin()
        && isLeftSide(text, symbol, formula)
        && isRightSide(text, quantity, formula);
  }

  private static boolean isLeftSide(String text, Span symbol, @Nullable Span formula) {
    int from = Math.max(formula == null ? 0 : formula.begin(), symbol.begin() - REACH);
    String before = text.substring(from, symbol.begin());
    return formula == null
        ? !OPERATOR_BEFORE.matcher(before).find()
        : OPENING.matcher(before).find();
  }

  private static boolean isRightSide(String text, Span quantity, @Nullable Span formula) {
    if (formula != null && quantity.end() < formula.end()) {
      return CLOSING.matcher(text).region(quantity.end(), formula.end()).lookingAt();
    }
    return !OPERATOR_AFTER.matcher(text).region(quantity.end(), text.length()).lookingAt();
  }
}
