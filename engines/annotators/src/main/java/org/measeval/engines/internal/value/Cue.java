package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.skipSpace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word or sign before a number that says how to take it. */
enum Cue {
  APPROXIMATE(
      "∼,˜,≈,≃,≅,about,approximately,approx.,approx,around,roughly,nearly,almost,circa,ca.,ca,c.,"
          + "close to,near,on the order of,of the order of,in the order of"),
  BELOW(
      "<,≪,<<,less than,fewer than,lower than,smaller than,shorter than,younger than,"
          + "thinner than,closer than,colder than,cooler than,slower than,finer than,"
          + "lighter than,narrower than,shallower than,weaker than,below,just under,just below"),
  AT_MOST(
      "≤,<=,≲,up to,upto,at most,no more than,not more than,no greater than,not greater than,"
          + "no larger than,no higher than,no longer than,not exceed,not exceeding,never exceeded,"
          + "not to exceed,less than or equal to,less or equal to,equal to or less than,"
          + "at or below,within"),
  ABOVE(
      ">,≫,>>,more than,greater than,higher than,larger than,longer than,older than,thicker than,"
          + "bigger than,further than,farther than,wider than,heavier than,hotter than,warmer than,"
          + "stronger than,taller than,coarser than,faster than,deeper than,above,in excess of,exceeding,exceeded,exceeds,"
          + "exceed,just over,well over,beyond"),
  AT_LEAST(
      "≥,>=,≳,at least,no less than,not less than,no fewer than,no lower than,no smaller than,"
          + "down to,greater than or equal to,greater or equal to,equal to or greater than,"
          + "at or above,upwards of"),
  /** A bound in "over 90%", but a duration in "over 4 weeks". */
  OVER("over"),
  /** A bound in "aged under 5 years", but a condition in "under 20 kPa". */
  UNDER("under"),
  BETWEEN("between"),
  FROM("from"),
  PLUS_MINUS("±,+/-,+/−");

  private static final List<Spelling> SPELLINGS =
      Arrays.stream(values())
          .flatMap(
              cue -> Arrays.stream(cue.spellings.split(",", -1)).map(s -> new Spelling(cue, s)))
          .sorted(Comparator.comparingInt(spelling -> -spelling.text.length()))
          .toList();

  private final String spellings;

  Cue(String spellings) {
    this.spellings = spellings;
  }

  private record Spelling(Cue cue, String text) {}

  /** A cue in a text, with the offset of its edge that is further from the number. */
  record Found(Cue cue, int edge) {}

  /** The cue that ends at an offset, or one space before it. */
  static @Nullable Found before(String text, int offset) {
    int end = at(text, offset - 1) == ' ' ? offset - 1 : offset;
    char last = at(text, end - 1);
    for (Spelling spelling : SPELLINGS) {
      int length = spelling.text.length();
      int begin = end - length;
      if (spelling.text.charAt(length - 1) == last && stands(spelling, text, begin)) {
        return new Found(spelling.cue, begin);
      }
    }
    return null;
  }

  /** The offset after an approximation or a bound that starts at an offset, as in "to about 5". */
  static int skip(String text, int offset) {
    for (Spelling spelling : SPELLINGS) {
      if (spelling.cue.compareTo(OVER) <= 0
          && at(text, offset) == spelling.text.charAt(0)
          && stands(spelling, text, offset)) {
        int end = offset + spelling.text.length();
        return isLetter(text, end - 1) && isLetter(text, end) ? offset : skipSpace(text, end);
      }
    }
    return offset;
  }

  private static boolean stands(Spelling spelling, String text, int begin) {
    // "Ca" is calcium, and the > of "->" is an arrow.
    boolean anyCase = spelling.text.length() > "ca.".length();
    char before = at(text, begin - 1);
    return text.regionMatches(anyCase, begin, spelling.text, 0, spelling.text.length())
        && (isLetter(text, begin) ? !Character.isLetter(before) && before != '.' : before != '-');
  }
}
