package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;

import java.math.BigDecimal;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** Reads the fractions that Unicode has as one character, such as ¾. */
final class VulgarFractions {
  private VulgarFractions() {}

  /** The fraction at an offset, if there is one. */
  static @Nullable Numeral read(String text, int offset) {
    char c = at(text, offset);
    if (!(c >= '¼' && c <= '¾') && !(c >= '⅐' && c <= '⅞')) {
      return null;
    }
    String[] parts = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKD).split("⁄", -1);
    BigDecimal value =
        new BigDecimal(parts[0]).divide(new BigDecimal(parts[1]), NumberReader.INEXACT);
    return new Numeral(offset + 1, value, false);
  }
}
