package org.measeval.engines.internal.symbol.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.model.PairScorer.Pair;

/**
 * Knows that "where $x$ is the …" defines x. The model learned from incomplete labels, and doubts
 * some such clauses. It still chooses the description, but not whether there is one.
 */
final class StatedDefinitions {
  private static final double SURENESS = 0.9;
  private static final int LONGEST_CLAUSE = 500;
  private static final int LONGEST_LIST_OF_DESCRIPTIONS = 120;

  private static final String OPENER = "\\b(?:[Ww]here|[Ii]n\\s+which|[Ll]et|[Hh]ere)\\b";
  private static final Pattern LAST_OPENER_OR_STOP =
      Pattern.compile("(?s).*(?:(" + OPENER + ")|\\.\\s+\\p{Lu})");
  private static final Pattern CLAUSE_START =
      Pattern.compile("(?:" + OPENER + "|\\band|[,;])\\s*+(?:\\$|\\\\\\()?[\\s{]*+\\z");

  private static final String REST_OF_FORMULA =
      "\\}?(?:\\s*+=[^$]{0,200}+(?=\\$))?\\s*+(?:\\$|\\\\\\))?";
  private static final String FURTHER_SYMBOL =
      "\\s*+(?:,\\s*+and\\b|,|and\\b)\\s*+(?:\\$[^$]{1,60}+\\$|\\\\\\(.{1,60}?\\\\\\)|\\p{L}\\w{0,4}+)";
  private static final Pattern COPULA =
      Pattern.compile(
          REST_OF_FORMULA
              + ("(?<further>(?:" + FURTHER_SYMBOL + "){0,5})")
              + "\\s*+(?:(?<one>is|be|denotes|represents)|are|denote|represent)\\b"
              + "(?:[\\s,]++respectively)?[\\s,]++(?<article>(?:the|an?)\\s++)");

  /** "A vector" says little if "containing the coefficients" follows. */
  private static final Pattern COMPLEMENT = Pattern.compile("\\s++(?:of|containing)\\b");

  private static final Pattern ITEM_START =
      Pattern.compile("(?:\\A|(?:,|\\band)\\s++)(?:(?:the|an?)\\s++)?\\z");

  private static final Pattern SYMBOL_SEPARATOR = Pattern.compile(FURTHER_SYMBOL);
  private static final Pattern ITEM_SEPARATOR = Pattern.compile(",\\s++and\\b|,|\\band\\b");
  private static final Pattern SEVERAL = Pattern.compile("\\band\\b|\\p{L}{2}[^su\\P{L}]s\\b");

  /**
   * What a clause says of one of its symbols.
   *
   * @param beginning the offsets at which a description may begin, both ends included
   * @param item the symbol's place in its list, from 0
   */
  private record Clause(Span beginning, int item) {}

  private final String text;
  private final Map<RankedSpan, Clause> clauses = new HashMap<>();

  StatedDefinitions(String text, List<RankedSpan> candidates) {
    this.text = text;
    for (RankedSpan candidate : candidates) {
      Clause clause = candidate.isWholeSide() ? clause(text, candidate) : null;
      if (clause != null) {
        clauses.put(candidate, clause);
      }
    }
  }

  /** Whether the pair is one of the ways to read such a clause. */
  boolean holds(Pair pair) {
    Clause clause = clauseOf(pair);
    Span words = pair.from().span();
    return clause != null
        && isInStep(clause, words)
        && ITEM_START.matcher(text).region(clause.beginning.begin(), words.begin()).find()
        && !COMPLEMENT.matcher(text).region(words.end(), text.length()).lookingAt();
  }

  /** Whether the pair gives a listed symbol the description of another in its list. */
  boolean forbids(Pair pair) {
    Clause clause = clauseOf(pair);
    return clause != null && !isInStep(clause, pair.from().span());
  }

  private @Nullable Clause clauseOf(Pair pair) {
    Clause clause = pair.relation().defines() ? clauses.get(pair.to()) : null;
    int begin = pair.from().span().begin();
    return clause != null && clause.beginning.begin() <= begin && begin <= clause.beginning.end()
        ? clause
        : null;
  }

  /** The n-th symbol takes the n-th description, or a first one that stands for several. */
  private boolean isInStep(Clause clause, Span words) {
    Matcher separators = ITEM_SEPARATOR.matcher(text);
    long item = separators.region(clause.beginning.begin(), words.begin()).results().count();
    return item == clause.item || (item == 0 && SEVERAL.matcher(words.in(text)).find());
  }

  /** Scales up the readings of each clause until one of them is nearly sure to hold. */
  List<Pair> raise(List<Pair> readings) {
    Map<RankedSpan, Double> totals = new HashMap<>();
    readings.forEach(pair -> totals.merge(pair.to(), pair.probability(), Double::sum));
    List<Pair> raised = new ArrayList<>();
    for (Pair pair : readings) {
      double total = totals.getOrDefault(pair.to(), 0.0);
      double factor = total > 0 ? Math.max(1, SURENESS / total) : 1;
      raised.add(new Pair(pair.from(), pair.to(), pair.relation(), factor * pair.probability()));
    }
    return raised;
  }

  private static @Nullable Clause clause(String text, RankedSpan candidate) {
    Span symbol = candidate.span();
    Matcher copula = COPULA.matcher(text).region(symbol.end(), text.length());
    if (!copula.lookingAt()) {
      return null;
    }
    String before = text.substring(Math.max(0, symbol.begin() - LONGEST_CLAUSE), symbol.begin());
    Matcher opener = LAST_OPENER_OR_STOP.matcher(before);
    if (!opener.lookingAt() || opener.group(1) == null || !CLAUSE_START.matcher(before).find()) {
      return null;
    }
    if (copula.group("one") != null) {
      return new Clause(new Span(copula.start("article"), copula.end()), 0);
    }
    int later = (int) SYMBOL_SEPARATOR.matcher(copula.group("further")).results().count();
    return new Clause(
        new Span(copula.start("article"), copula.end() + LONGEST_LIST_OF_DESCRIPTIONS),
        Math.max(0, candidate.listSize() - 1 - later));
  }
}
