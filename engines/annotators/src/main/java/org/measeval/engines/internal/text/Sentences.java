package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;

/** Splits scientific English into sentences. The punctuation rules read a line end as a space. */
public final class Sentences {
  /** A pasted table has no full stop, and later stages should not get it in one piece. */
  private static final int MOST_WORDS = 300;

  private static final int LONGEST_ABBREVIATION = 12;
  private static final String CLOSERS = ")]}\"'”’»" + Prose.CITATION;
  private static final String OPENERS = "([{\"'`“‘«";
  private static final Pattern ENUMERATOR =
      Pattern.compile("(?:#{1,6} )?(?:[A-Z]|[IVX]{1,4}|\\d{1,2})(?:\\.\\d{1,2}){0,3}");
  private static final Pattern ITEM = Pattern.compile("\\\\item\\b|[•►]\\s{0,3}\\p{Lu}\\p{Ll}{2}");
  private static final Pattern INITIALS = Pattern.compile("(?:\\p{L}{1,2}\\.){1,5}\\p{L}");

  private final String text;

  private Sentences(String text) {
    this.text = text;
  }

  /**
   * Finds the sentences, in order. None crosses one of the breaks of the prose.
   *
   * @param linesMatter false for LaTeX, where a single line break means nothing
   */
  public static List<Span> of(Prose prose, boolean linesMatter) {
    List<Integer> cuts = new ArrayList<>(prose.breaks());
    if (linesMatter) {
      for (Span block : prose.cut(prose.breaks())) {
        cuts.addAll(new LineBreaks(prose, block).meant());
      }
    }
    Sentences splitter = new Sentences(prose.masked());
    for (Span block : prose.cut(cuts)) {
      splitter.findEnds(block, cuts);
    }
    return prose.cut(cuts);
  }

  private void findEnds(Span block, List<Integer> ends) {
    int sentenceBegin = block.begin();
    int words = 0;
    int at = block.begin();
    while (at < block.end()) {
      int begin = at;
      while (at < block.end() && !Whitespace.is(text.charAt(at))) {
        at++;
      }
      Span word = new Span(begin, at);
      at = Whitespace.skip(text, at, block.end());
      words++;
      if (at < block.end() && (words >= MOST_WORDS || endsSentence(sentenceBegin, word, at))) {
        ends.add(word.end());
        sentenceBegin = at;
        words = 0;
      }
    }
  }

  private boolean endsSentence(int sentenceBegin, Span word, int nextWord) {
    if (ITEM.matcher(text).region(nextWord, text.length()).lookingAt()) {
      return true;
    }
    int mark = lastMark(word);
    int next = nextWord;
    while (next + 1 < text.length() && OPENERS.indexOf(text.charAt(next)) >= 0) {
      next++;
    }
    return switch (text.charAt(mark)) {
      case '□', '∎' -> true;
      case Prose.DISPLAY_MATH -> Character.isUpperCase(text.charAt(next));
      case '!', '?' -> Character.isUpperCase(text.charAt(next));
      case '.' ->
          canOpen(next)
              && !isEnumerator(sentenceBegin, mark)
              && !isAbbreviation(word.begin(), mark, next);
      default -> false;
    };
  }

  /** The word's last character, less closing brackets and citation marks as in "shown.[3]". */
  private int lastMark(Span word) {
    int at = word.end() - 1;
    if (text.charAt(at) == ']') {
      int open = at - 1;
      while (open > word.begin() && "0123456789,-–".indexOf(text.charAt(open)) >= 0) {
        open--;
      }
      if (open > word.begin() && text.charAt(open) == '[') {
        at = open - 1;
      }
    }
    while (at > word.begin() && CLOSERS.indexOf(text.charAt(at)) >= 0) {
      at--;
    }
    return at;
  }

  private boolean canOpen(int at) {
    char first = text.charAt(at);
    if (first >= 'a' && first <= 'z') {
      // Names such as pH, mRNA and p53 keep their small letter at the start of a sentence.
      char second = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
      return Character.isUpperCase(second) || Character.isDigit(second);
    }
    return ".,;:)]}%=×±/-–—&□∎".indexOf(first) < 0 && first != Prose.DISPLAY_MATH;
  }

  private boolean isEnumerator(int sentenceBegin, int stop) {
    return ENUMERATOR.matcher(text).region(sentenceBegin, stop).matches();
  }

  private boolean isAbbreviation(int wordBegin, int stop, int next) {
    int begin = stop;
    while (begin > wordBegin
        && stop - begin <= LONGEST_ABBREVIATION
        && (Character.isLetter(text.charAt(begin - 1)) || text.charAt(begin - 1) == '.')) {
      begin--;
    }
    String word = text.substring(begin, stop);
    String lower = word.toLowerCase(Locale.ROOT);
    boolean beforeOpener = Words.OPENERS.contains(Words.at(text, next));
    // "Ca" is calcium unless a number follows.
    if (Words.LEADING_ABBREVIATIONS.contains(lower) && !word.equals("Ca")) {
      return !beforeOpener || lower.contains(".") || Words.at(text, next).matches("A|Fig|Table");
    }
    if (Words.OPEN_ABBREVIATIONS.contains(word) || INITIALS.matcher(word).matches()) {
      return !beforeOpener;
    }
    if (followsNumber(begin, wordBegin)) {
      return false;
    }
    if (Words.NUMBER_ABBREVIATIONS.contains(lower) || word.equals("Ca")) {
      char first = text.charAt(next);
      if (Character.isDigit(first) || first == Prose.CITATION || first == Prose.INLINE_MATH) {
        return true;
      }
    }
    boolean initial = word.length() == 1 && word.charAt(0) >= 'A' && word.charAt(0) <= 'Z';
    return initial && (!beforeOpener || text.startsWith("A.", next));
  }

  /** Whether the letters are a unit, as in "300 K", "5 min" and "m/s". */
  private boolean followsNumber(int letters, int wordBegin) {
    int end = letters > wordBegin ? letters : Whitespace.skipBack(text, letters, 0);
    char before = end > 0 ? text.charAt(end - 1) : ' ';
    return Character.isDigit(before) || before == Prose.INLINE_MATH || "°º/".indexOf(before) >= 0;
  }
}
