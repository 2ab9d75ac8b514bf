package org.measeval.engines.internal.value;

import java.text.Normalizer;

/** Maps the many characters that papers use for one sign to the one that the grammar knows. */
final class Lookalikes {
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ˉ";
  private static final String SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₋₊";
  private static final String ON_THE_LINE = "0123456789−+−";

  private Lookalikes() {}

  /** The caret or underscore that a raised or lowered character implies, or NUL. */
  static char script(char c) {
    if (c < '²') {
      return '\0';
    }
    if (SUPERSCRIPTS.indexOf(c) >= 0) {
      return '^';
    }
    return SUBSCRIPTS.indexOf(c) >= 0 ? '_' : '\0';
  }

  /** The plain spelling of a character; empty if it prints nothing. */
  static String plain(int codePoint) {
    int script = Math.max(SUPERSCRIPTS.indexOf(codePoint), SUBSCRIPTS.indexOf(codePoint));
    if (script >= 0) {
      return ON_THE_LINE.substring(script, script + 1);
    }
    return switch (codePoint) {
      case '‐', '‑' -> "-";
      case '‒', '―' -> "–";
      case 'º', '˚', '∘', '◦', 'ᵒ', '○' -> "°";
      case '⋅', '∙', '•', '・' -> "·";
      case '✕', '⨯', '╳', '✖' -> "×";
      case '∗' -> "*";
      case '⁄', '∕' -> "/";
      case '⩽', '≦' -> "≤";
      case '⩾', '≧' -> "≥";
      case '〜', '～' -> "∼";
      case '’', 'ʹ', '´' -> "'";
      case '”', 'ʺ' -> "\"";
      case '☉', 'ʘ' -> "⊙";
      case '∆' -> "Δ";
      case '″', '…', '˜', '¯' -> Character.toString(codePoint);
      default -> compatible(codePoint);
    };
  }

  private static String compatible(int codePoint) {
    String character = Character.toString(codePoint);
    if (Character.getType(codePoint) == Character.FORMAT) {
      return "";
    }
    return VulgarFractions.read(character, 0) != null
        ? character
        : Normalizer.normalize(character, Normalizer.Form.NFKC);
  }
}
