package org.measeval.engines.internal.symbol.reading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.reading.Word.Style;

/**
 * Finds symbols that no delimiter marks, as in "where ρ is the density". Short words are mostly
 * units, elements, labels and initials, so a name counts only if its paragraph uses it as a symbol
 * at least once.
 */
final class PlainSymbols {
  private static final int CONTEXT = 40;
  private static final String PART = "[\\p{L}\\p{M}\\p{N}_]";
  private static final String GREEK = "[\\p{IsGreek}ℏℓ\\x{1D400}-\\x{1D7CB}]";
  private static final String VERB =
      "(?:is|are|be|denotes?|represents?|stands? for|refers? to|indicates?|equals)\\b";
  private static final String SHORT = "\\p{L}" + PART + "{0,4}+";
  private static final String ARGUMENTS = "(?:\\(\\p{L}(?:, ?\\p{L}){0,3}\\))?";

  private static final Pattern NAME =
      Pattern.compile(
          "(?<![\\p{L}\\p{M}\\p{N}_\\\\/°])(\\p{L}(?:[\\p{L}\\p{M}\\p{N}]{0,4}+|\\p{L}?_\\p{Alnum}{1,8}+)[′*]?+)(?!"
              + PART
              + ")"
              + ARGUMENTS);
  private static final Pattern WORD =
      Pattern.compile(
          "\\p{L}?\\p{Ll}{3,}|(?i:a[mnst]|b[ey]|do|go|he|i[fnst]|m[ey]|no|o[fnr]|so|to|u[ps]|we|et|al|vs|eqs?"
              + "|the|and|are|was|all|one|two|any|for|not|but|its|has|can|may|let|use|age|sex|air|ice)");
  private static final Pattern GREEK_NAME = Pattern.compile("\\p{L}?" + GREEK + "\\D*\\d?\\D*");
  private static final Pattern LETTER_NAME =
      Pattern.compile("\\p{L}(?:\\p{M}|\\p{N}|\\p{Ll}|_.+|max|min|eff)?[′*]?");
  private static final Pattern MICRO_UNIT =
      Pattern.compile("[μµ](?:[mgslLMAVT]|mol|Ci|atm|eq)\\d?");
  private static final Pattern STATISTIC = Pattern.compile("[pPnNrtF]|[rRχ][2²]|df|pH|SD|SE|CI|OR");

  private static final Pattern AFTER_NUMBER_OR_LABEL =
      before(
          "(?:\\d[\\s~]?|\\p{L}[-‐–'’.]|(?i:\\b(?:fig|figure|table|panel|appendix|eq|section)s?)\\s?\\.?\\s)");
  private static final Pattern IN_COMPOUND = Pattern.compile("[-‐–'’]\\p{L}|\\.\\p{L}");
  private static final Pattern AFTER_OPENER =
      before(
          "(?:\\b[Ww]here|\\b[Ll]et|\\b[Hh]ere\\s?,?|\\bin which|\\bdenoted(?: by| as)?)\\s+(?:"
              + SHORT
              + "\\s?(?:,|,? and)\\s+){0,4}");
  private static final Pattern AFTER_CLAUSE = before("(?:[,;.]|\\band|\\bwhile)\\s+");
  private static final Pattern AFTER_QUANTITY_NOUN =
      before(
          "\\b(?:temperature|pressure|energy|volume|mass|density|velocity|speed|length|radius|time"
              + "|diameter|width|height|depth|thickness|distance|area|force|field|frequency|modulus"
              + "|constant|coefficient|parameter|variable|matrix|vector|function|operator|angle|rate"
              + "|ratio|flux|strength|stress|strain|viscosity|conductivity|probability|amplitude"
              + "|wavelength|current|voltage|resistance|capacity|entropy|enthalpy|exponent|set|graph)"
              + "(?:\\s?,\\s+|\\s+\\(\\s?|\\s+)");
  private static final Pattern DEFINING =
      Pattern.compile("(?:\\s?(?:,|,? and)\\s+" + SHORT + "){0,4}\\s+" + VERB);
  private static final Pattern DEFINING_WITH_ARTICLE =
      Pattern.compile(DEFINING.pattern() + "\\s+(?:the|an?|respectively)\\b");
  private static final Pattern EQUATED = Pattern.compile("\\s?[=≈≡]");

  private PlainSymbols() {}

  /** The symbols in the stretches of prose of one paragraph, in order. */
  static List<Formula> find(String text, List<Span> prose) {
    record Use(String name, Span span) {}
    List<Use> uses = new ArrayList<>();
    Set<String> symbols = new HashSet<>();
    Matcher matcher = NAME.matcher(text);
    for (Span stretch : prose) {
      matcher.region(stretch.begin(), stretch.end());
      while (matcher.find()) {
        String name = matcher.group(1);
        if (WORD.matcher(name).matches() && !GREEK_NAME.matcher(name).matches()) {
          continue;
        }
        String left = text.substring(Math.max(0, matcher.start() - CONTEXT), matcher.start());
        String right =
            text.substring(matcher.end(), Math.min(text.length(), matcher.end() + CONTEXT));
        if (IN_COMPOUND.matcher(right).lookingAt() || MICRO_UNIT.matcher(name).matches()) {
          continue;
        }
        boolean introduced = isIntroduced(name, left, right);
        boolean alsoAWord = name.equals("a") || name.equals("A") || name.equals("I");
        if ((introduced || !alsoAWord) && !AFTER_NUMBER_OR_LABEL.matcher(left).find()) {
          uses.add(new Use(name, new Span(matcher.start(), matcher.end())));
          if (introduced) {
            symbols.add(name);
          }
        }
      }
    }
    return uses.stream()
        .filter(use -> symbols.contains(use.name()))
        .map(use -> new Formula(use.span(), use.span(), Formula.Setting.PLAIN))
        .toList();
  }

  /** The words of a plain symbol. What follows its first letter is taken for a subscript. */
  static List<Word> words(String text, Span symbol) {
    int split = text.offsetByCodePoints(symbol.begin(), 1);
    int bracket = symbol.in(text).indexOf('(');
    int nameEnd = bracket < 0 ? symbol.end() : symbol.begin() + bracket;
    List<Word> words = new ArrayList<>();
    words.add(word(text, new Span(symbol.begin(), split), Style.NORMAL));
    if (split < nameEnd) {
      words.add(word(text, new Span(split, nameEnd), new Style(Set.of(), 1, false)));
    }
    Lexer arguments = new Lexer(text, true);
    arguments.read(nameEnd, symbol.end());
    words.addAll(new FormulaReading(arguments.lexemes()).words());
    return words;
  }

  private static Word word(String text, Span span, Style style) {
    return new Word(span, Lexer.plain(span.in(text).replace("_", "")), Word.Type.LETTERS, style);
  }

  private static boolean isIntroduced(String name, String left, String right) {
    if (GREEK_NAME.matcher(name).matches()) {
      return !STATISTIC.matcher(name).matches();
    }
    boolean letter = LETTER_NAME.matcher(name).matches();
    if (EQUATED.matcher(right).lookingAt()) {
      return AFTER_OPENER.matcher(left).find()
          || (letter && AFTER_QUANTITY_NOUN.matcher(left).find())
          || (letter && !STATISTIC.matcher(name).matches());
    }
    if (DEFINING.matcher(right).lookingAt()) {
      boolean withArticle = DEFINING_WITH_ARTICLE.matcher(right).lookingAt();
      if (((letter || withArticle) && AFTER_OPENER.matcher(left).find())
          || (letter && withArticle && AFTER_CLAUSE.matcher(left).find())) {
        return true;
      }
    }
    return letter && !name.equalsIgnoreCase("a") && isApposition(name, left, right);
  }

  /** "The mass m" and "the mass (M)" name a symbol, but "mass (g)" and "time (s)" give a unit. */
  private static boolean isApposition(String name, String left, String right) {
    boolean mayBeUnit =
        left.stripTrailing().endsWith("(") && name.matches("[cdkmn]?[gmshdlLKNVJW]|Pa|Hz");
    return !mayBeUnit
        && !right.matches("(?s)\\s?\\d.*")
        && AFTER_QUANTITY_NOUN.matcher(left).find();
  }

  private static Pattern before(String pattern) {
    return Pattern.compile(pattern + "\\z");
  }
}
