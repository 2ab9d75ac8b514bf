package org.measeval.engines.internal.symbol;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.reading.Candidate;
import org.measeval.engines.internal.symbol.reading.ParagraphLayout;
import org.measeval.engines.internal.symbol.reading.Passage;
import org.measeval.engines.internal.symbol.reading.Shape;
import org.measeval.engines.internal.symbol.reading.Word;

/** Finds where the symbols that a document defines recur in it. */
public final class Mentions {
  /** Superscripts that act on a symbol. Any other script makes a new one. */
  private static final Set<String> OPERATIONS = Set.of("T", "⊤", "†", "-", "−");

  private final Map<Span, String> keys = new HashMap<>();
  private final List<Span> standalone = new ArrayList<>();
  private final NavigableMap<Integer, Integer> paragraphs = new TreeMap<>();
  private final NavigableMap<Integer, Integer> sections = new TreeMap<>();

  private Mentions() {}

  /**
   * The known symbols and all other mentions of those that are defined, in text order.
   *
   * @param known the symbols found so far, each with its descriptions
   * @param sectionBegins where sections begin
   */
  public static List<Mention> find(
      String text,
      List<ParagraphLayout> layouts,
      List<Integer> sectionBegins,
      Map<Span, List<String>> known) {
    Mentions finder = new Mentions();
    sectionBegins.forEach(begin -> finder.sections.put(begin, finder.sections.size() + 1));
    layouts.forEach(finder::read);
    // A host's symbol may be no span that this reading knows.
    known.keySet().forEach(it -> finder.keys.putIfAbsent(it, it.in(text).replaceAll("[\\s$]", "")));
    List<Mention> mentions = new ArrayList<>();
    known.forEach((span, descriptions) -> mentions.add(finder.mention(span, descriptions)));
    mentions.addAll(finder.repeats(mentions));
    mentions.sort(Comparator.comparing(Mention::span));
    return mentions;
  }

  private void read(ParagraphLayout layout) {
    paragraphs.put(layout.span().begin(), paragraphs.size() + 1);
    Passage passage = Passage.read(layout, true);
    for (Candidate symbol : passage.symbols()) {
      keys.put(symbol.span(), passage.key(symbol.words()));
      if (standsAlone(symbol, passage.words())) {
        standalone.add(symbol.span());
      }
    }
  }

  /** The c in x_c is no mention of c, and its x is none of x. */
  private static boolean standsAlone(Candidate symbol, List<Word> words) {
    if (words.get(symbol.words().begin()).style().depth() > 0) {
      return false;
    }
    if (symbol.shape() != Shape.STEM || symbol.words().end() == words.size()) {
      return true;
    }
    Word next = words.get(symbol.words().end());
    return next.style().raised()
        && (next.type() == Word.Type.NUMBER || OPERATIONS.contains(next.text()));
  }

  /** Of the spans that begin at one place, such as f and f(x), the longest is the mention. */
  private List<Mention> repeats(List<Mention> known) {
    Set<String> defined =
        known.stream().filter(Mention::isDefinition).map(Mention::key).collect(Collectors.toSet());
    Map<Integer, Span> longest = new HashMap<>();
    for (Span span : standalone) {
      if (defined.contains(keys.get(span))) {
        longest.merge(span.begin(), span, (a, b) -> a.end() > b.end() ? a : b);
      }
    }
    known.forEach(mention -> longest.remove(mention.span().begin()));
    return longest.values().stream().map(span -> mention(span, List.of())).toList();
  }

  private Mention mention(Span span, List<String> descriptions) {
    return new Mention(
        span,
        keys.getOrDefault(span, ""),
        numberAt(paragraphs, span),
        numberAt(sections, span),
        descriptions);
  }

  private static int numberAt(NavigableMap<Integer, Integer> parts, Span span) {
    Map.Entry<Integer, Integer> part = parts.floorEntry(span.begin());
    return part == null ? 0 : part.getValue();
  }
}
