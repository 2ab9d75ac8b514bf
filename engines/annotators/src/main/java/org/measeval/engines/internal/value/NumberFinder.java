package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.lettersEnd;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/** Finds every numeral and number word of a text, whether or not it belongs to a quantity. */
public final class NumberFinder {
  private NumberFinder() {}

  /**
   * A numeral or a number word. Signs and powers of ten belong to the quantity around it.
   *
   * @param span where it is written
   * @param value its value, or null if that is vague or ambiguous
   */
  public record Mention(Span span, @Nullable BigDecimal value) {}

  /** The mentions of a text, in order. */
  public static List<Mention> find(String text) {
    boolean decimalCommas = DecimalCommas.occurIn(text);
    List<Mention> mentions = new ArrayList<>();
    int offset = 0;
    while (offset < text.length()) {
      Numeral numeral = read(text, offset);
      if (numeral == null) {
        offset = Math.max(offset + 1, lettersEnd(text, offset));
      } else {
        // "Twofold" is one word, though its number ends before "fold".
        int end = isLetter(text, offset) ? lettersEnd(text, numeral.end()) : numeral.end();
        boolean ambiguous = decimalCommas && numeral.commaInDoubt();
        mentions.add(new Mention(new Span(offset, end), ambiguous ? null : numeral.value()));
        offset = end;
      }
    }
    return mentions;
  }

  private static @Nullable Numeral read(String text, int offset) {
    if (isLetter(text, offset)) {
      Numeral words = NumberWords.read(text, offset);
      return words != null ? words : NumberWords.readLoneWord(text, offset);
    }
    if (at(text, offset) == '.' && isLetter(text, offset - 1)) {
      return null;
    }
    Numeral digits = Digits.read(text, offset);
    return digits != null ? digits : VulgarFractions.read(text, offset);
  }
}
