package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.precedes;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Form;

/** Recognises the numbers that are no quantity: labels, citations, dates, names and formulas. */
final class NonQuantities {
  /** Words whose number is a label, whatever follows it. */
  private static final Set<String> REFERENCES =
      words(
          "fig figure table tab eq eqn equation section sect sec subsection scheme ref reference"
              + " chapter chap appendix theorem lemma corollary proposition definition algorithm"
              + " version ver v release pp page vol footnote movie video listing doi isbn");

  /** Words whose number is a label unless it has a unit or a decimal point. */
  private static final Set<String> LABELS =
      words(
          "compound sample specimen site station model type group class grade stage phase step"
              + " experiment exp run case trial test study no nr entry entries panel lane line row"
              + " column item question day week month visit patient subject participant animal"
              + " core hole leg zone unit layer level mode scenario condition complex complexes"
              + " product ligand catalyst derivative intermediate analogue substrate reaction"
              + " chromosome exon intron codon residue position strain isolate clone cluster"
              + " protocol formula rule example property method task part plate box node cycle"
              + " wave cohort batch lot grant project region area plot device series figs");

  private static final Set<String> STATISTICS =
      words("ci or hr rr sd se sem iqr ph bmi auc rmse lsd irr icc snr aor smd md df mach re of");
  private static final String MONTH =
      "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
          + "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
  private static final String ITEM = "\\(?[A-Z]?\\d{1,4}(?:\\.\\d{1,3}){0,3}[A-Za-z]{0,2}\\)?";
  private static final Pattern NEXT_ITEM =
      Pattern.compile("(?:[-–−]|, ?|,? (?:and|or|to|&) )(" + ITEM + ")(?![\\p{L}\\d])");
  private static final Pattern CITATION =
      Pattern.compile("(?<=\\[)[1-9]\\d{0,2}(?: ?[-–−,;] ?\\d{1,3}){0,40}\\](?! ?[%°])");
  private static final Pattern DATE_OR_CODE =
      Pattern.compile(
          "\\d{1,4}([/.-])\\d{1,2}\\1(?:19|20)\\d\\d(?!\\d)|\\d{1,2}/\\d{1,2}/\\d\\d(?![\\d/]| ?[%\\p{L}]{1,2}\\b(?<!in|at|to|on))"
              + "|(?!10-\\d\\d?-10)\\d{1,7}(?:-\\d{1,7}){2,5}(?![.\\d])|\\d{1,4}(?:\\.\\d{1,4}){2,5}(?![\\d,])|10\\.\\d{4,5}/\\S{1,80}"
              + "|\\d\\d?(?:st|nd|rd|th)?(?:(?:[-–]| to | and )\\d\\d?(?:st|nd|rd|th)?)? (?:of )?"
              + MONTH
              + "|\\d(?:,\\d{1,2}['′]?){1,5}-\\p{L}{3}");
  private static final Pattern MONTH_WORD = Pattern.compile(MONTH);
  private static final Pattern LINK = Pattern.compile("(?:://|www\\.|doi:|arXiv:)\\S*$");
  private static final Pattern GLUED_WORD =
      Pattern.compile(
          "(?:\\b(?:of|at|to|and|for|was|is|in|by|from|about|with|pH)|\\b(?:sub|top|mid|first|next|last|over|under)-)$");
  private static final Pattern AS_AMOUNT =
      Pattern.compile(
          "(?:[=≈∼<>≤≥]|\\b(?:equals?|totall?ed|total of|(?:number|size|count|score|value|factor|ratio)s? (?:of|was|is|were)|was|reached)) ?$");
  private static final Pattern AS_DATE =
      Pattern.compile(
          "(?i)\\b(?:in|since|until|during|the|year|early|late|mid|spring|summer|autumn|winter|al\\.,?)[ -]\\(?$");
  private static final Pattern OPERATOR_AFTER =
      Pattern.compile(
          " ?(?:=|[+*] ?[\\p{L}(]|[−/] ?(?:\\(|\\p{L}(?!\\p{L}{2}))|[\\^_§])|\\(\\p{L}[^ ]|-\\p{L}{0,3}\\p{Lu}");
  private static final Pattern OPERATOR_BEFORE =
      Pattern.compile("(?:(?<!\\p{L})\\p{L}\\d?|\\)) ?[+−*/] ?$|\\b\\p{L}\\((?:\\d+, ?)?$");
  private static final Pattern ENUMERATOR =
      Pattern.compile(
          "(?:(?<=^|[.:;,] |and |or )|(?<=^\\(|[.:;,] \\(|and \\(|or \\())\\d\\d?\\) |(?<=^|\\| )\\d\\d?(?:\\.\\d\\d?)?\\.(?: |$|\\p{Lu})|(?<=^|\\| )\\d\\.\\d \\p{Lu}\\p{Ll}");
  private static final Pattern CHEMICAL =
      Pattern.compile(
          "-(?:\\(|\\p{Ll}*(?:yl|oxy|chloro|bromo|fluoro|amino|nitro|ol\\b|one\\b|ene\\b|ane\\b|phosph))");

  private NonQuantities() {}

  /** The end of the word or code that an offset lies in. */
  static int tokenEnd(String text, int offset) {
    int end = offset + 1;
    while (Character.isLetterOrDigit(at(text, end))
        || (at(text, end) == '.' && isDigit(text, end + 1))) {
      end++;
    }
    return end;
  }

  /** The end of the name, citation or date that the number at an offset is in; else that offset. */
  static int skip(String text, int number) {
    if (!isDigit(text, number)) {
      // "Someone" is skipped as a word, but "first-half" and "one-way" reach here.
      return isOneOf(text, number - 1, "-_^§") && isLetter(text, number - 2)
          ? tokenEnd(text, number)
          : number;
    }
    char before = at(text, number - 1);
    boolean attached =
        Character.isLetter(before)
            || isOneOf(text, number - 1, "^_#§")
            || (isOneOf(text, number - 1, "-–−+") && isOneOf(text, number - 2, "^_"))
            || (isOneOf(text, number - 1, "-–") && Character.isLetterOrDigit(at(text, number - 2)));
    if ((attached && !precedes(GLUED_WORD, text, number))
        || (before != ' ' && precedes(LINK, text, number))) {
      return tokenEnd(text, number);
    }
    for (Pattern pattern : new Pattern[] {CITATION, DATE_OR_CODE, ENUMERATOR}) {
      Matcher match = matchAt(pattern, text, number);
      if (match != null) {
        return match.end();
      }
    }
    return number;
  }

  /** The end of the labels that a phrase starts, as in "Figs. 2 and 3"; else its first offset. */
  static int skipLabels(String text, Phrase phrase, PhraseReader phrases) {
    int number = phrase.first().begin();
    String word = wordBefore(text, at(text, number - 1) == '(' ? number - 1 : number);
    String lower = word.toLowerCase(Locale.ROOT);
    String singular = lower.endsWith("s") ? lower.substring(0, lower.length() - 1) : lower;
    boolean fullStop = at(text, number - 2) == '.' && word.length() > 4;
    boolean reference =
        REFERENCES.contains(singular)
            && !word.equals("V")
            && (Character.isUpperCase(word.charAt(0)) || !hasSpacedUnit(text, phrase.first()));
    boolean label =
        (LABELS.contains(singular) || LABELS.contains(lower))
            && at(text, number - 1) == ' '
            && phrase.first().isWhole()
            && !hasSpacedUnit(text, phrase.last())
            && (phrase.unit() == null
                || phrase.unit().span().length() == 1 && isLetter(text, phrase.core().end() - 1));
    if (fullStop || !isDigit(text, number) || !(reference || label)) {
      return number;
    }
    int end = tokenEnd(text, number);
    for (Matcher next = matchAt(NEXT_ITEM, text, end + (at(text, end) == ')' ? 1 : 0));
        next != null;
        next = matchAt(NEXT_ITEM, text, end)) {
      Phrase item = phrases.read(next.start(1), false);
      boolean afterComma = next.group().startsWith(", ") && singular.equals(lower);
      if (item != null
          && (hasSpacedUnit(text, item.last())
              || at(text, item.core().end() - 1) == '%'
              || (afterComma && Role.beforePlural(text, next.end())))) {
        break;
      }
      end = next.end();
    }
    return end;
  }

  /** Whether a phrase starts with a year that is no part of it, as in "In 2019, 140 and 150 t". */
  static boolean startsWithYear(String text, Phrase phrase) {
    return isYear(text, phrase.first())
        && phrase.first().unit() == null
        && phrase.members().size() > 1
        && !isYear(text, phrase.members().get(1))
        && at(text, phrase.first().end()) != '–'
        && precedes(AS_DATE, text, phrase.first().begin());
  }

  /** Whether a phrase is a year, a part of a name or a part of a formula. */
  static boolean rejects(PlainText plain, Phrase phrase) {
    String text = plain.text();
    int begin = phrase.core().begin();
    int end = phrase.core().end();
    WrittenUnit unit = phrase.unit();
    if (plain.isMath(begin) && isInFormula(plain, phrase)) {
      return true;
    }
    if (unit != null) {
      // "3C 273" and "4a" aside, a letter that more digits follow is a code, like 2H2O.
      return unit.span().length() == 1
          && isDigit(text, end)
          && isLetter(text, end - 1)
          && !hasSpacedUnit(text, phrase.last());
    }
    if (phrase.first().form() == Form.WORDS || phrase.hasTolerance()) {
      return false;
    }
    if (isYear(text, phrase.first()) && phrase.isBareWhole()) {
      boolean counts =
          Role.beforePlural(text, end)
              && !precedes(AS_DATE, text, begin)
              && phrase.members().size() == 1
              && !isName(text, phrase);
      return !counts && !precedes(AS_AMOUNT, text, begin);
    }
    return (isLetter(text, end) && phrase.isBareWhole() && phrase.members().size() == 1)
        || isOneOf(text, end, "′'")
        || follows(OPERATOR_AFTER, text, end)
        || follows(CHEMICAL, text, end)
        || precedes(OPERATOR_BEFORE, text, NumberReader.next(text, begin))
        || isName(text, phrase);
  }

  /** The number of "NGC 4151", "Python 3.11" and "December 16" belongs to the name before it. */
  private static boolean isName(String text, Phrase phrase) {
    int number = phrase.first().begin();
    String word = at(text, number - 2) == '.' ? "" : wordBefore(text, number);
    if (word.isEmpty()
        || !isDigit(text, number)
        || STATISTICS.contains(word.toLowerCase(Locale.ROOT))) {
      return false;
    }
    int wordBegin = number - 1 - word.length();
    boolean acronym = word.length() > 1 && word.chars().skip(1).anyMatch(Character::isUpperCase);
    boolean capitalised =
        Character.isUpperCase(word.charAt(0))
            && (wordBegin > 1 && !isOneOf(text, wordBegin - 2, ".:|")
                || !phrase.isBareWhole() && word.length() > 5 && !word.endsWith("ly"));
    boolean counts =
        phrase.isBareWhole() && !acronym && Role.beforePlural(text, phrase.core().end());
    return MONTH_WORD.matcher(word).matches()
        || isDigit(text, wordBegin - 1)
        || ((acronym || capitalised) && !counts && at(text, number) != '0');
  }

  /** In LaTeX math, a quantity stands alone or is one whole side of a relation. */
  private static boolean isInFormula(PlainText plain, Phrase phrase) {
    String text = plain.text();
    int before = phrase.core().begin() - (at(text, phrase.core().begin() - 1) == ' ' ? 2 : 1);
    int after = phrase.core().end() + (at(text, phrase.core().end()) == ' ' ? 1 : 0);
    WrittenUnit unit = phrase.unit();
    if (unit != null) {
      int letter = unit.span().begin();
      boolean variable =
          plain.isMath(letter)
              && isLetter(text, letter)
              && isDigit(text, letter - 1)
              && plain.touchesPrevious(letter)
              && unit.span().length() <= 3
              && !text.startsWith("μ", letter);
      return variable && (unit.span().length() == 1 || !isLetter(text, letter + 1))
          || (plain.isMath(after) && isOneOf(text, after, "_^"));
    }
    boolean opens = !plain.isMath(before) || isOneOf(text, before, "=≈≃∼<>≤≥≲≳±");
    boolean closes = !plain.isMath(after) || isOneOf(text, after, ",.;");
    return !opens || !closes;
  }

  private static boolean isYear(String text, Amount amount) {
    BigDecimal value = amount.value();
    return value != null
        && value.scale() == 0
        && value.precision() == 4
        && value.intValue() >= 1600
        && value.intValue() <= 2100
        && text.startsWith(value.toString(), amount.begin());
  }

  private static boolean hasSpacedUnit(String text, Amount amount) {
    return amount.unit() != null && isOneOf(text, amount.unit().span().begin() - 1, " -");
  }

  /** The word before an offset, with at most a full stop and a space between them. */
  private static String wordBefore(String text, int offset) {
    int end = at(text, offset - 1) == ' ' ? offset - 1 : offset;
    end -= at(text, end - 1) == '.' ? 1 : 0;
    int begin = end;
    while (isLetter(text, begin - 1)) {
      begin--;
    }
    return begin < end ? text.substring(begin, end) : "";
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
