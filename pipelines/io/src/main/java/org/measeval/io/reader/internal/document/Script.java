package org.measeval.io.reader.internal.document;

import java.util.regex.Pattern;

/** Raised and lowered text, and how plain text spells it so that 10⁴ never becomes 104. */
public enum Script {
  SUPER('^', "0123456789+-−–‐‑=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁻⁻⁼⁽⁾ⁿⁱ"),
  SUB('_', "0123456789+-−–‐‑=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ");

  /** Marks that are raised by nature, and the endings of ordinals. */
  private static final Pattern NO_SCRIPT = Pattern.compile("[®™©*∗†‡§¶′″'°]+|st|nd|rd|th");

  private final char operator;
  private final String plain;
  private final String shifted;

  Script(char operator, String plain, String shifted) {
    this.operator = operator;
    this.plain = plain;
    this.shifted = shifted;
  }

  /** The text in Unicode's own characters if it has them all, else as TeX writes a script. */
  public String spell(String text) {
    if (this == SUPER && NO_SCRIPT.matcher(text).matches()) {
      return text;
    }
    if (this == SUPER && text.matches("[∘◦º˚○]")) {
      return "°";
    }
    StringBuilder spelled = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int index = plain.indexOf(c);
      if (index >= 0) {
        spelled.append(shifted.charAt(index));
      } else if (!ProseWriter.isSpace(c)) {
        return operator + "{" + text + "}";
      }
    }
    return spelled.toString();
  }
}
