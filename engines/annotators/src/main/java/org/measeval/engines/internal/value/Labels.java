package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.precedes;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the numbers that the word before them makes a label or a part of a name. */
final class Labels {
  /** Words whose number is a label, even with decimals. */
  private static final Set<String> REFERENCES =
      words(
          """
          fig figure table tab eq eqn equation section sect sec subsection scheme ref reference
          chapter chap appendix theorem lemma corollary proposition definition remark algorithm version
          ver release pp page vol footnote movie video listing doi isbn python matlab numpy scipy panda
          learn stata sas spss ubuntu java
          """);

  /** Words whose number is a label if it is whole and has no unit. */
  private static final Set<String> KINDS =
      words(
          """
          compound sample specimen site station model type group class grade stage phase step
          experiment exp run case trial test study no nr entry entries panel lane line row column
          item question day week month visit patient subject participant animal core hole leg zone
          unit layer level mode scenario condition complex complexes product ligand catalyst
          derivative intermediate analogue substrate reaction chromosome exon intron codon residue
          position strain isolate clone cluster protocol formula rule example property method task
          part plate box node cycle wave cohort batch lot grant project region area plot device
          series passage borehole room windows
          """);

  /** Capitalised words that name what is measured. */
  private static final Set<String> MEASURES =
      words("ci or hr rr sd se sem iqr ph bmi auc rmse lsd irr icc snr aor smd md df mach re age");

  /** What stands before the "7h" that numbers a compound in a paper on synthesis. */
  private static final Pattern SUBSTANCE =
      Pattern.compile(
          "\\w{2,}(?:[iy]de|ine|one|ol|ate|ene|yne|azole)s?|esters?|acids?|give|gave|afford(?:ed)?");

  private static final Pattern NEXT_ITEM =
      Pattern.compile(
          "\\)?(?:[-–−]|, ?|,? (?:and|or|to|&) )\\(?[A-Z]?(\\d{1,4}(?:\\.\\d{1,3}){0,3}[A-Za-z]{0,2})(?![\\p{L}\\d])");

  private static final Pattern EQUATION_NUMBER =
      Pattern.compile("(?<=\\()[1-9]\\d?\\.[1-9]\\d?[a-z]?\\)(?<formula>[^\\s.,;:)\\]%°×])?");

  /** A value in brackets follows what it measures, and never one of these. */
  private static final Pattern BEFORE_EQUATION_NUMBER =
      Pattern.compile(
          "(?i)(?:^|\\p{L}(?=\\()|[,.:]|\\)[-–]|\\b(?:in|by|from|of|to|with|into|as|and|or|that|then|if"
              + "|since|see|cf|use|using|via|gives?|implies|yields?|obtain|get|have|prove|satisf\\w+"
              + "|formula[es]?|(?:in)?equalit(?:y|ies)|identit(?:y|ies)|hypothes[ie]s|(?:relation|bound"
              + "|condition|estimate|operator|problem|system|assumption|expression|representation"
              + "|decomposition|expansion|function|integral|constraint)s?)) ?\\($");

  private Labels() {}

  /** Whether the number at an offset is that of an equation, as in "it follows from (2.13)". */
  static boolean isEquationNumber(String text, int number) {
    Matcher match = matchAt(EQUATION_NUMBER, text, number);
    return match != null
        && (match.group("formula") != null || precedes(BEFORE_EQUATION_NUMBER, text, number));
  }

  /** The end of the labels that a phrase starts, as in "Figs. 2 and 3"; else its first offset. */
  static int skip(String text, Phrase phrase, PhraseReader phrases) {
    int number = phrase.first().begin();
    String word = wordBefore(text, at(text, number - 1) == '(' ? number - 1 : number);
    boolean fullStop = at(text, number - 2) == '.' && word.length() > "sects".length();
    if (fullStop || !isDigit(text, number) || !introduces(word, text, phrase)) {
      return number;
    }
    int end = NonQuantities.tokenEnd(text, number);
    for (Matcher next = matchAt(NEXT_ITEM, text, end);
        next != null;
        next = matchAt(NEXT_ITEM, text, end)) {
      Phrase item = phrases.read(next.start(1), false);
      boolean counts =
          next.group().startsWith(", ")
              && !word.endsWith("s")
              && Role.beforePlural(text, next.end());
      if (counts || (item != null && hasClearUnit(text, item))) {
        break;
      }
      end = next.end();
    }
    return end;
  }

  private static boolean introduces(String word, String text, Phrase phrase) {
    String lower = word.toLowerCase(Locale.ROOT);
    String singular = lower.endsWith("s") ? lower.substring(0, lower.length() - 1) : lower;
    if (REFERENCES.contains(singular)) {
      // The A of "Fig. 3 A" is a panel.
      return !hasClearUnit(text, phrase)
          || (Character.isUpperCase(word.charAt(0)) && phrase.first().isWhole());
    }
    if (at(text, phrase.first().begin() - 1) != ' ' || !phrase.first().isWhole()) {
      return false;
    }
    if (NonQuantities.looksLikeCode(text, phrase)
        && Character.isLowerCase(at(text, phrase.core().end() - 1))
        && SUBSTANCE.matcher(lower).matches()) {
      return !text.startsWith(" of ", phrase.core().end());
    }
    return (KINDS.contains(singular) || KINDS.contains(lower)) && !hasClearUnit(text, phrase);
  }

  /** The number of "NGC 4151", "Python 3.11" and "SN 1987A" belongs to the name before it. */
  static boolean isPartOfName(String text, Phrase phrase) {
    int number = phrase.first().begin();
    String word = at(text, number - 2) == '.' ? "" : wordBefore(text, number);
    if (word.isEmpty()
        || !isDigit(text, number)
        || MEASURES.contains(word.toLowerCase(Locale.ROOT))) {
      return false;
    }
    int wordBegin = number - 1 - word.length();
    boolean acronym = word.chars().skip(1).anyMatch(Character::isUpperCase);
    if (phrase.unit() != null) {
      return acronym
          && NonQuantities.looksLikeCode(text, phrase)
          && !isOneOf(text, phrase.core().end() - 1, "KVWMTgmsh");
    }
    boolean opensSentence = wordBegin <= 1 || isOneOf(text, wordBegin - 2, ".:|");
    boolean version =
        !phrase.isBareWhole() && word.length() > "About".length() && !word.endsWith("ly");
    boolean capitalised = Character.isUpperCase(word.charAt(0)) && (!opensSentence || version);
    boolean counts =
        phrase.isBareWhole() && !acronym && Role.beforePlural(text, phrase.core().end());
    return isDigit(text, wordBegin - 1)
        || ((acronym || capitalised) && !counts && at(text, number) != '0');
  }

  private static boolean hasClearUnit(String text, Phrase phrase) {
    return phrase.unit() != null && !NonQuantities.looksLikeCode(text, phrase);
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
    return Set.of(list.strip().split("\\s", -1));
  }
}
