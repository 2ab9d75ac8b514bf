package org.measeval.engines.internal.tagging;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.measeval.engines.internal.Chars;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexGlyphs;
import org.measeval.engines.internal.value.DigitMask;

/**
 * Splits a sentence into {@link Word}s. Spellings of one thing get one form, so that a model which
 * learned from plain text reads {@code $5\,\mu$m}, "5µm" and "5 μm" nearly alike.
 */
final class WordSplitter {
  private static final int MAX_NUMERAL_FORM = 10;
  private static final int MAX_WORD_FORM = 40;
  private static final String MARKUP = "${}^_";

  /** Characters that the encoders' vocabularies lack or hardly know. */
  private static final Map<String, String> PLAIN_FORMS =
      Map.of(
          "∼", "~", "˜", "~", "−", "-", "‐", "-", "⩽", "≤", "⩾", "≥", "⋅", "·", "≃", "≈", "∘", "°",
          "’", "'");

  private final String text;
  private final BitSet skipped;
  private final int end;
  private final List<Word> words = new ArrayList<>();
  private boolean afterSpace = true;

  private WordSplitter(String text, BitSet skipped, int end) {
    this.text = text;
    this.skipped = skipped;
    this.end = end;
  }

  /** The words of a sentence, less those at skipped offsets. */
  static List<Word> split(String text, Span sentence, BitSet skipped) {
    WordSplitter splitter = new WordSplitter(text, skipped, sentence.end());
    int offset = sentence.begin();
    while (offset < sentence.end()) {
      offset = splitter.read(offset);
    }
    return splitter.words;
  }

  private int read(int begin) {
    int c = text.codePointAt(begin);
    int next = begin + Character.charCount(c);
    if (skipped.get(begin) || isSpace(c) || isTie(begin)) {
      afterSpace = true;
      return next;
    }
    if (MARKUP.indexOf(c) >= 0 || isInvisible(c)) {
      return next;
    }
    if (c == '\\' && next < end) {
      return command(begin);
    }
    if (Character.isDigit(c)) {
      return numeral(begin);
    }
    if (Character.isLetter(c)) {
      next = lettersEnd(next);
    }
    add(begin, next, text.substring(begin, Math.min(next, begin + MAX_WORD_FORM)));
    return next;
  }

  private int numeral(int begin) {
    int next = begin + Character.charCount(text.codePointAt(begin));
    while (next < end
        && (Chars.isDigit(text, next)
            || (Chars.isOneOf(text, next, ".,")
                && next + 1 < end
                && Chars.isDigit(text, next + 1)))) {
      next++;
    }
    add(begin, next, text.substring(begin, Math.min(next, begin + MAX_NUMERAL_FORM)));
    // Publishers drop the thin space before a unit, so the model must not rely on it.
    afterSpace = Chars.isLetter(text, next) || Chars.at(text, next) == '°';
    return next;
  }

  private int command(int begin) {
    int next = Math.min(Chars.lettersEnd(text, begin + 1), end);
    if (next == begin + 1) {
      next += Character.charCount(text.codePointAt(next));
    }
    String name = text.substring(begin + 1, next);
    String glyph = LatexGlyphs.of(name);
    if (LatexGlyphs.isSpace(name) || isSpace(name.codePointAt(0)) || name.equals("\\")) {
      afterSpace = true;
    } else if (!LatexGlyphs.isFormatting(name) && !"()[]".contains(name)) {
      add(begin, next, glyph != null ? glyph : name);
    }
    return next;
  }

  private int lettersEnd(int from) {
    int next = from;
    while (next < end && !skipped.get(next)) {
      int c = text.codePointAt(next);
      if (!Character.isLetter(c) && !isInvisible(c)) {
        break;
      }
      next += Character.charCount(c);
    }
    return next;
  }

  private void add(int begin, int next, String written) {
    words.add(new Word(new Span(begin, next), form(written), afterSpace));
    afterSpace = false;
  }

  private static String form(String written) {
    if (written.chars().allMatch(c -> c < 0x80)) {
      return DigitMask.of(written);
    }
    String plain =
        PLAIN_FORMS.containsKey(written)
            ? written
            : Normalizer.normalize(written, Normalizer.Form.NFKC).replace("\u00ad", "").strip();
    return plain.isEmpty() ? "?" : DigitMask.of(PLAIN_FORMS.getOrDefault(plain, plain));
  }

  /** LaTeX's {@code ~} ties two words; after a space or a bracket it means "about". */
  private boolean isTie(int offset) {
    return text.charAt(offset) == '~'
        && (Character.isLetterOrDigit(Chars.at(text, offset - 1))
            || Chars.isOneOf(text, offset - 1, ".$}"));
  }

  private static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.isISOControl(c);
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.FORMAT || type == Character.NON_SPACING_MARK;
  }
}
