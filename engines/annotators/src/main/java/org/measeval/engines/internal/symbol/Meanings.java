package org.measeval.engines.internal.symbol;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.symbol.reading.Phrases;

/**
 * Groups the mentions of a document by symbol and meaning.
 *
 * <p>Definitions agree if they share a paragraph or a telling word. A symbol with one meaning keeps
 * it everywhere. Where meanings compete, a mention takes the one of its paragraph, or else the only
 * one of its section, or else none.
 */
public final class Meanings {
  private static final Pattern WORD = Pattern.compile("(?<![\\\\\\p{L}])\\p{L}{3,}+");

  /** Words are compared by so many letters, which makes "observed" and "observations" agree. */
  private static final int STEM_LENGTH = 6;

  /** Stems that say what kind of object a symbol is, and not which. */
  private static final Set<String> GENERIC =
      Set.of(
          "vector", "matrix", "matric", "parame", "value", "functi", "set", "number", "variab",
          "consta", "term", "factor", "scalar", "elemen", "quanti", "coeffi", "compon", "column",
          "this", "these", "its", "their", "all", "two", "three", "given", "same", "corres");

  private final List<List<Mention>> groups = new ArrayList<>();
  private final Map<String, Integer> groupOfStem = new HashMap<>();
  private final Map<Integer, Integer> groupOfParagraph = new HashMap<>();
  private final Map<Integer, Set<Integer>> groupsOfSection = new HashMap<>();

  private Meanings() {}

  /**
   * The groups, in the order of their first definitions. Each has its mentions in text order.
   * Mentions that get no meaning are in none.
   */
  public static List<List<Mention>> group(List<Mention> mentions) {
    Map<String, List<Mention>> byKey = new LinkedHashMap<>();
    mentions.forEach(it -> byKey.computeIfAbsent(it.key(), key -> new ArrayList<>()).add(it));
    return byKey.values().stream()
        .flatMap(same -> new Meanings().split(same).stream())
        .sorted(Comparator.comparing(group -> firstDefinition(group).span()))
        .toList();
  }

  /** The mention at which a group's symbol is introduced. */
  public static Mention firstDefinition(List<Mention> group) {
    return group.stream().filter(Mention::isDefinition).findFirst().orElseThrow();
  }

  private List<List<Mention>> split(List<Mention> mentions) {
    // Telling definitions go first, as "the matrix" fits any meaning and founds none.
    List<Mention> vague = new ArrayList<>();
    for (Mention mention : mentions) {
      Set<String> stems = stems(mention);
      if (!stems.isEmpty()) {
        define(mention, agreeing(mention, stems), stems);
      } else if (mention.isDefinition()) {
        vague.add(mention);
      }
    }
    vague.forEach(mention -> define(mention, inScope(mention), Set.of()));
    for (Mention mention : mentions) {
      Integer group = inScope(mention);
      if (!mention.isDefinition() && group != null) {
        groups.get(group).add(mention);
      }
    }
    groups.forEach(group -> group.sort(Comparator.comparing(Mention::span)));
    return groups;
  }

  private void define(Mention mention, @Nullable Integer known, Set<String> stems) {
    int group = known != null ? known : groups.size();
    if (known == null) {
      groups.add(new ArrayList<>());
    }
    groups.get(group).add(mention);
    stems.forEach(stem -> groupOfStem.putIfAbsent(stem, group));
    groupOfParagraph.put(mention.paragraph(), group);
    groupsOfSection.computeIfAbsent(mention.section(), section -> new HashSet<>()).add(group);
  }

  private @Nullable Integer agreeing(Mention mention, Set<String> stems) {
    Integer ofParagraph = groupOfParagraph.get(mention.paragraph());
    if (ofParagraph != null) {
      return ofParagraph;
    }
    return stems.stream()
        .filter(groupOfStem::containsKey)
        .map(groupOfStem::get)
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  private @Nullable Integer inScope(Mention mention) {
    if (groups.size() == 1) {
      return 0;
    }
    Integer ofParagraph = groupOfParagraph.get(mention.paragraph());
    Set<Integer> ofSection = groupsOfSection.getOrDefault(mention.section(), Set.of());
    return ofParagraph == null && ofSection.size() == 1 ? ofSection.iterator().next() : ofParagraph;
  }

  private static Set<String> stems(Mention mention) {
    Set<String> stems = new HashSet<>();
    for (String description : mention.descriptions()) {
      WORD.matcher(description.toLowerCase(Locale.ROOT))
          .results()
          .map(match -> match.group())
          .filter(word -> !Phrases.isFunctionWord(word) && !GENERIC.contains(word))
          .map(word -> word.endsWith("s") ? word.substring(0, word.length() - 1) : word)
          .map(word -> word.substring(0, Math.min(word.length(), STEM_LENGTH)))
          .filter(stem -> !GENERIC.contains(stem))
          .forEach(stems::add);
    }
    return stems;
  }
}
