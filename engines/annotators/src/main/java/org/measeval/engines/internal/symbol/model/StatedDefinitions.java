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
              + ("(?:" + FURTHER_SYMBOL + "){0,5}")
              + "\\s*+(?:(?<one>is|be|denotes|represents)|are|denote|represent)\\b"
              + "(?:[\\s,]++respectively)?[\\s,]++(?<article>(?:the|an?)\\s++)");

  /** "A vector" says little if "containing the coefficients" follows. */
  private static final Pattern COMPLEMENT = Pattern.compile("\\s++(?:of|containing)\\b");

  private static final Pattern ITEM_START =
      Pattern.compile("(?:\\A|(?:,|\\band)\\s++)(?:(?:the|an?)\\s++)?\\z");

  private final String text;

  /** For each symbol that such a clause defines, where its description may begin. */
  private final Map<RankedSpan, Span> beginnings = new HashMap<>();

  StatedDefinitions(String text, List<RankedSpan> candidates) {
    this.text = text;
    for (RankedSpan candidate : candidates) {
      Span beginning = candidate.isWholeSide() ? beginning(text, candidate.span()) : null;
      if (beginning != null) {
        beginnings.put(candidate, beginning);
      }
    }
  }

  /** Whether the pair is one of the ways to read such a clause. */
  boolean holds(Pair pair) {
    Span beginning = beginnings.get(pair.to());
    int begin = pair.from().span().begin();
    return pair.relation().defines()
        && beginning != null
        && beginning.begin() <= begin
        && begin <= beginning.end()
        && ITEM_START.matcher(text).region(beginning.begin(), begin).find()
        && !COMPLEMENT.matcher(text).region(pair.from().span().end(), text.length()).lookingAt();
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

  private static @Nullable Span beginning(String text, Span symbol) {
    Matcher copula = COPULA.matcher(text).region(symbol.end(), text.length());
    if (!copula.lookingAt()) {
      return null;
    }
    String before = text.substring(Math.max(0, symbol.begin() - LONGEST_CLAUSE), symbol.begin());
    Matcher opener = LAST_OPENER_OR_STOP.matcher(before);
    if (!opener.lookingAt() || opener.group(1) == null || !CLAUSE_START.matcher(before).find()) {
      return null;
    }
    int reach = copula.group("one") == null ? LONGEST_LIST_OF_DESCRIPTIONS : 0;
    return new Span(copula.start("article"), copula.end() + reach);
  }
}
