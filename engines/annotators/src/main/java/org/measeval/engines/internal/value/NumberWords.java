package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.lettersEnd;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads English number words: cardinals, fractions, multiples and ordinals. */
final class NumberWords {
  private static final String JOINERS = " -‐‑\u00a0\u2009\n";
  private static final BigDecimal HALF = new BigDecimal("0.5");
  private static final Map<String, Integer> CARDINALS =
      numbered(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
              + " fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty"
              + " seventy eighty ninety");
  private static final Map<String, Integer> ORDINALS =
      numbered(
          "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh"
              + " twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth"
              + " nineteenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth"
              + " ninetieth");
  private static final Map<String, Integer> POWERS =
      Map.of("hundred", 2, "thousand", 3, "million", 6, "billion", 9, "trillion", 12);
  private static final Map<String, Integer> PARTS =
      Map.of("half", 2, "halve", 2, "quarter", 4, "hundredth", 100, "thousandth", 1000);
  private static final Map<String, Integer> MULTIPLES =
      Map.of("twice", 2, "thrice", 3, "dozen", 12, "hundredfold", 100, "thousandfold", 1000);
  private static final Set<String> VAGUE =
      Set.of("tens", "dozens", "hundreds", "thousands", "millions", "billions", "few", "several");

  private NumberWords() {}

  /** The cardinal or fraction that starts at an offset: "two hundred and five", "one third". */
  static @Nullable Numeral read(String text, int begin) {
    String first = word(text, begin);
    int firstEnd = begin + first.length();
    if (first.equals("half")) {
      return new Numeral(firstEnd, HALF, false);
    }
    if (first.equals("a")) {
      return afterArticle(text, firstEnd);
    }
    if (first.endsWith("fold")) {
      Integer times = CARDINALS.get(first.substring(0, first.length() - 4));
      return times == null ? null : new Numeral(firstEnd - 4, BigDecimal.valueOf(times), false);
    }
    return CARDINALS.containsKey(first) ? cardinal(text, begin, 0) : null;
  }

  /** A word that speaks of a number but starts no cardinal: "twice", "third", "hundreds". */
  static @Nullable Numeral readLoneWord(String text, int begin) {
    String word = word(text, begin);
    int end = begin + word.length();
    for (Map<String, Integer> words : List.of(MULTIPLES, ORDINALS)) {
      Integer value = words.get(word);
      if (value != null) {
        return new Numeral(end, BigDecimal.valueOf(value), false);
      }
    }
    Integer power = POWERS.get(word);
    if (power != null) {
      return new Numeral(end, BigDecimal.TEN.pow(power), false);
    }
    return VAGUE.contains(word) ? new Numeral(end, null, false) : null;
  }

  /** The power of ten that a word such as "million" stands for, or 0. */
  static int power(String word) {
    return POWERS.getOrDefault(word, 0);
  }

  /** The word that starts at an offset, in lower case. */
  static String word(String text, int begin) {
    return begin >= text.length()
        ? ""
        : text.substring(begin, lettersEnd(text, begin)).replace('İ', 'I').toLowerCase(Locale.ROOT);
  }

  private static @Nullable Numeral afterArticle(String text, int articleEnd) {
    String next = wordAfter(text, articleEnd);
    if (POWERS.containsKey(next) || next.equals("dozen")) {
      return cardinal(text, articleEnd + 1, 1);
    }
    // "A third of the cells" is a fraction, "a third sample" is not.
    boolean partitive = wordAfter(text, articleEnd + 1 + next.length()).equals("of");
    return partitive || next.equals("half") ? fraction(text, articleEnd, 1) : null;
  }

  private static Numeral cardinal(String text, int begin, long implied) {
    long total = 0;
    long group = implied;
    int lastPower = Integer.MAX_VALUE;
    int end = begin;
    int next = begin;
    String word = word(text, begin);
    while (true) {
      Integer small = CARDINALS.get(word);
      int power = power(word);
      if (small != null && (end == begin || fits(group, total, small))) {
        group += small;
      } else if (word.equals("dozen") && total == 0 && group < 12) {
        group *= 12;
      } else if (power == 2 && group > 0 && group < 100) {
        group *= 100;
      } else if (power > 2 && power < lastPower && group > 0) {
        total += group * BigDecimal.TEN.pow(power).longValue();
        group = 0;
        lastPower = power;
      } else {
        break;
      }
      end = next + word.length();
      next = power > 0 && closesNumber(text, end) ? end + 5 : end + 1;
      word = wordAfter(text, next - 1);
    }
    return withFraction(text, end, total + group);
  }

  /** "And" goes on with the number in "two hundred and five", not before "five hundred". */
  private static boolean closesNumber(String text, int end) {
    String member = wordAfter(text, end + 4);
    return wordAfter(text, end).equals("and")
        && CARDINALS.containsKey(member)
        && power(wordAfter(text, end + 5 + member.length())) != 2;
  }

  private static boolean fits(long group, long total, int small) {
    long tail = group % 100;
    return small > 0
        && (tail == 0 ? group + total > 0 : tail >= 20 && tail % 10 == 0 && small < 10);
  }

  private static Numeral withFraction(String text, int end, long whole) {
    for (String half : List.of(" and a half", "-and-a-half", " and one half", " and one-half")) {
      if (text.startsWith(half, end)) {
        return new Numeral(end + half.length(), BigDecimal.valueOf(whole).add(HALF), false);
      }
    }
    if (wordAfter(text, end).equals("point")) {
      StringBuilder digits = new StringBuilder(whole + ".");
      int last = end + " point".length();
      for (int i = 0; i < 9 && CARDINALS.getOrDefault(wordAfter(text, last), 10) < 10; i++) {
        digits.append(CARDINALS.get(wordAfter(text, last)));
        last += 1 + wordAfter(text, last).length();
      }
      if (digits.indexOf(".") < digits.length() - 1) {
        return new Numeral(last, new BigDecimal(digits.toString()), false);
      }
    }
    Numeral fraction = fraction(text, end, whole);
    return fraction != null ? fraction : new Numeral(end, BigDecimal.valueOf(whole), false);
  }

  private static @Nullable Numeral fraction(String text, int numeratorEnd, long numerator) {
    String word = wordAfter(text, numeratorEnd);
    int end = numeratorEnd + 1 + word.length();
    boolean plural = word.endsWith("s");
    String part = plural ? word.substring(0, word.length() - 1) : word;
    int denominator = PARTS.getOrDefault(part, ORDINALS.getOrDefault(part, 0));
    boolean agrees = plural ? numerator > 1 : numerator == 1 || isOneOf(text, numeratorEnd, "-");
    // "Seconds" are a time, and the hyphen of "one half-life" starts a noun.
    if (!agrees || numerator >= denominator || part.equals("second") || isOneOf(text, end, "-")) {
      return null;
    }
    BigDecimal value =
        BigDecimal.valueOf(numerator).divide(BigDecimal.valueOf(denominator), NumberReader.INEXACT);
    return new Numeral(end, value, false);
  }

  private static String wordAfter(String text, int end) {
    return isOneOf(text, end, JOINERS) ? word(text, end + 1) : "";
  }

  /** Numbers the words 0 to 20, then by tens. */
  private static Map<String, Integer> numbered(String words) {
    Map<String, Integer> values = new HashMap<>();
    for (String word : words.split(" ", -1)) {
      int rank = values.size();
      values.put(word, rank <= 20 ? rank : (rank - 18) * 10);
    }
    return Map.copyOf(values);
  }
}
