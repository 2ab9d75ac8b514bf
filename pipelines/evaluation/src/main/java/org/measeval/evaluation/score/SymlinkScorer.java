package org.measeval.evaluation.score;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.measeval.engines.internal.Span;
import org.measeval.io.corpus.internal.SymlinkParagraph;
import org.measeval.io.corpus.internal.SymlinkParagraph.Entity;
import org.measeval.io.corpus.internal.SymlinkParagraph.Relation;

/**
 * Computes the scores of SemEval-2022 Task 12. An item that is given twice counts once, no gold
 * item is found twice, and the order within a file does not matter.
 */
public final class SymlinkScorer {
  private final Map<String, Matches> byRelation = new LinkedHashMap<>();
  private final Map<String, Matches> byField = new TreeMap<>();
  private final Map<String, Matches> entities = new LinkedHashMap<>();
  private Matches definitions = Matches.NONE;

  private SymlinkScorer() {}

  /** Scores paragraphs by id. One that is absent on either side counts as unlabelled there. */
  public static SymlinkScore score(List<SymlinkParagraph> gold, List<SymlinkParagraph> predicted) {
    Map<String, SymlinkParagraph> unpaired = new LinkedHashMap<>();
    predicted.forEach(paragraph -> unpaired.put(paragraph.id(), paragraph));
    SymlinkScorer scorer = new SymlinkScorer();
    for (SymlinkParagraph paragraph : gold) {
      SymlinkParagraph prediction = unpaired.remove(paragraph.id());
      scorer.add(paragraph, prediction == null ? unlabelled(paragraph) : prediction);
    }
    unpaired.values().forEach(prediction -> scorer.add(unlabelled(prediction), prediction));
    return new SymlinkScore(
        scorer.byRelation.values().stream().reduce(Matches.NONE, Matches::plus),
        Collections.unmodifiableMap(scorer.byRelation),
        Collections.unmodifiableMap(scorer.byField),
        scorer.definitions,
        Collections.unmodifiableMap(scorer.entities));
  }

  private void add(SymlinkParagraph gold, SymlinkParagraph predicted) {
    for (String label : Relation.LABELS) {
      List<Link> predictions = links(predicted, label);
      List<Link> items = links(gold, label);
      Pairing<Link> pairing = new Pairing<>(predictions, items);
      int exact = pairing.pair(Link::equals);
      Matches matches = new Matches(exact, predictions.size(), items.size());
      byRelation.merge(label, matches, Matches::plus);
      if (!gold.topic().isEmpty()) {
        byField.merge(gold.topic(), matches, Matches::plus);
      }
      if (label.equals(Relation.DIRECT)) {
        int near = pairing.pair(Link::overlaps);
        definitions = definitions.plus(new Matches(exact + near, predictions.size(), items.size()));
      }
    }
    addEntities(mentions(gold), mentions(predicted));
  }

  private void addEntities(List<Mention> items, List<Mention> predictions) {
    Pairing<Mention> pairing = new Pairing<>(predictions, items);
    int strict = pairing.pair(Mention::equals);
    int exact = strict + pairing.pair((one, other) -> one.span().equals(other.span()));
    int nearAndTyped =
        pairing.pair((one, other) -> one.overlaps(other) && one.label().equals(other.label()));
    int near = nearAndTyped + pairing.pair(Mention::overlaps);
    Map<String, Double> correct = new LinkedHashMap<>();
    correct.put("strict", (double) strict);
    correct.put("exact", (double) exact);
    correct.put("partial", exact + near / 2.0);
    correct.put("type", (double) (strict + nearAndTyped));
    correct.forEach(
        (scheme, count) ->
            entities.merge(
                scheme, new Matches(count, predictions.size(), items.size()), Matches::plus));
  }

  private static SymlinkParagraph unlabelled(SymlinkParagraph paragraph) {
    return paragraph.withLabels(List.of(), List.of());
  }

  private static List<Link> links(SymlinkParagraph paragraph, String label) {
    return paragraph.relations().stream()
        .filter(relation -> relation.label().equals(label))
        .map(relation -> new Link(span(relation.from()), span(relation.to())))
        .distinct()
        .sorted(Comparator.comparing(Link::to).thenComparing(Link::from))
        .toList();
  }

  private static List<Mention> mentions(SymlinkParagraph paragraph) {
    return paragraph.entities().stream()
        .map(entity -> new Mention(span(entity), entity.label()))
        .distinct()
        .sorted(Comparator.comparing(Mention::span).thenComparing(Mention::label))
        .toList();
  }

  private static Span span(Entity entity) {
    return new Span(entity.start(), entity.end());
  }

  private record Link(Span from, Span to) {
    boolean overlaps(Link other) {
      return from.overlaps(other.from) && to.overlaps(other.to);
    }
  }

  private record Mention(Span span, String label) {
    boolean overlaps(Mention other) {
      return span.overlaps(other.span);
    }
  }
}
