package org.measeval.evaluation.score;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.measeval.io.corpus.internal.MeasEvalRow;
import org.measeval.io.corpus.internal.MeasEvalRow.Relation;

/**
 * Computes the official score of SemEval-2021 Task 8.
 *
 * <p>The official script gives all rows of one {@code annotId} the best score among them, so a
 * submission gains by reusing ids. Here each row stands for itself, which is the same where ids are
 * unique.
 */
public final class MeasEvalScorer {
  private final List<MeasEvalRow> gold;
  private final List<MeasEvalRow> predicted;
  private final Map<Integer, Integer> goldSetOfPredictedSet = new HashMap<>();

  private MeasEvalScorer(List<MeasEvalRow> gold, List<MeasEvalRow> predicted) {
    this.gold = gold;
    this.predicted = predicted;
    List<MeasEvalRow> goldQuantities = spans(gold, MeasEvalRow.Type.QUANTITY);
    for (MeasEvalRow quantity : spans(predicted, MeasEvalRow.Type.QUANTITY)) {
      for (MeasEvalRow goldQuantity : goldQuantities) {
        if (touch(quantity, goldQuantity)) {
          goldSetOfPredictedSet.put(quantity.set(), goldQuantity.set());
        }
      }
    }
  }

  /** Scores the rows of any number of documents. A document may be absent on either side. */
  public static MeasEvalScore score(List<MeasEvalRow> gold, List<MeasEvalRow> predicted) {
    Map<String, List<MeasEvalRow>> goldByDocument = byDocument(gold);
    Map<String, List<MeasEvalRow>> predictedByDocument = byDocument(predicted);
    Set<String> documents = new TreeSet<>(goldByDocument.keySet());
    documents.addAll(predictedByDocument.keySet());
    Map<String, Tally> classes = new HashMap<>();
    for (String document : documents) {
      new MeasEvalScorer(
              goldByDocument.getOrDefault(document, List.of()),
              predictedByDocument.getOrDefault(document, List.of()))
          .tallies()
          .forEach((name, tally) -> classes.merge(name, tally, Tally::plus));
    }
    return new MeasEvalScore(classes);
  }

  private Map<String, Tally> tallies() {
    Map<String, Tally> tallies = new HashMap<>();
    for (MeasEvalRow.Type type : MeasEvalRow.Type.values()) {
      tallies.put(type.label(), spanTally(type));
    }
    tallies.put(MeasEvalScore.UNIT, unitTally());
    tallies.put(
        MeasEvalScore.MODIFIER, tally(modifiers(predicted), modifiers(gold), this::sameValue));
    for (String label : Relation.LABELS) {
      tallies.put(label, tally(links(predicted, label), links(gold, label), this::sameEnds));
    }
    return tallies;
  }

  private Tally spanTally(MeasEvalRow.Type type) {
    List<MeasEvalRow> predictions = spans(predicted, type);
    List<MeasEvalRow> items = spans(gold, type);
    Tally counts = tally(predictions, items, this::spansMatch);
    int exact = 0;
    double overlap = 0;
    for (MeasEvalRow prediction : predictions) {
      int matches = 0;
      double best = 0;
      for (MeasEvalRow item : items) {
        if (spansMatch(prediction, item)) {
          matches++;
          best = Math.max(best, overlap(prediction, item));
          exact += prediction.start() == item.start() && prediction.end() == item.end() ? 1 : 0;
        }
      }
      overlap += matches * best;
    }
    return new Tally(counts.matched(), counts.predictedOnly(), counts.goldOnly(), exact, overlap);
  }

  // The official script drops a wrong unit if another set with the same gold set has it right.
  private Tally unitTally() {
    List<Value> items = units(gold);
    List<Value> predictions = units(predicted);
    Set<Value> found = new HashSet<>();
    for (Value prediction : predictions) {
      items.stream().filter(item -> sameValue(prediction, item)).forEach(found::add);
    }
    predictions.removeIf(
        prediction ->
            found.stream()
                .anyMatch(
                    item -> aligned(prediction.set(), item.set()) && !sameValue(prediction, item)));
    return tally(predictions, items, this::sameValue);
  }

  /** Makes a row that scores 1 for each matching pair, and one that scores 0 for each leftover. */
  private static <T> Tally tally(List<T> predictions, List<T> items, BiPredicate<T, T> match) {
    int matched = 0;
    int predictedOnly = 0;
    Set<Integer> found = new HashSet<>();
    for (T prediction : predictions) {
      int before = matched;
      for (int i = 0; i < items.size(); i++) {
        if (match.test(prediction, items.get(i))) {
          matched++;
          found.add(i);
        }
      }
      predictedOnly += matched == before ? 1 : 0;
    }
    return new Tally(matched, predictedOnly, items.size() - found.size(), matched, matched);
  }

  private boolean aligned(int predictedSet, int goldSet) {
    return Objects.equals(goldSetOfPredictedSet.get(predictedSet), goldSet);
  }

  private boolean spansMatch(MeasEvalRow prediction, MeasEvalRow item) {
    return prediction.type() == item.type()
        && touch(prediction, item)
        && (item.type() == MeasEvalRow.Type.QUANTITY || aligned(prediction.set(), item.set()));
  }

  private boolean sameValue(Value prediction, Value item) {
    return aligned(prediction.set(), item.set()) && prediction.text().equals(item.text());
  }

  private boolean sameEnds(Link prediction, Link item) {
    return aligned(prediction.from().set(), item.from().set())
        && touch(prediction.from(), item.from())
        && touch(prediction.to(), item.to());
  }

  private static boolean touch(MeasEvalRow one, MeasEvalRow other) {
    return one.start() <= other.end() && other.start() <= one.end();
  }

  private static double overlap(MeasEvalRow prediction, MeasEvalRow item) {
    int from = Math.max(prediction.start(), item.start()) - prediction.start();
    int to = Math.min(prediction.end(), item.end()) - prediction.start();
    long shared = pieces(prediction.text().codePoints().limit(to).skip(from));
    return 2.0
        * shared
        / (pieces(prediction.text().codePoints()) + pieces(item.text().codePoints()));
  }

  private static long pieces(IntStream codePoints) {
    return codePoints.filter(c -> c == ' ').count() + 1;
  }

  private static Map<String, List<MeasEvalRow>> byDocument(List<MeasEvalRow> rows) {
    return rows.stream().collect(groupingBy(MeasEvalRow::docId));
  }

  private static List<MeasEvalRow> spans(List<MeasEvalRow> rows, MeasEvalRow.Type type) {
    return rows.stream().filter(row -> row.type() == type).toList();
  }

  private static List<Value> units(List<MeasEvalRow> rows) {
    List<Value> units = new ArrayList<>();
    for (MeasEvalRow row : rows) {
      Stream.ofNullable(row.unit()).forEach(unit -> units.add(new Value(row.set(), unit)));
    }
    return units;
  }

  private static List<Value> modifiers(List<MeasEvalRow> rows) {
    return rows.stream()
        .flatMap(row -> row.modifiers().stream().map(modifier -> new Value(row.set(), modifier)))
        .toList();
  }

  private static List<Link> links(List<MeasEvalRow> rows, String label) {
    List<Link> links = new ArrayList<>();
    for (MeasEvalRow from : rows) {
      Relation relation = from.relation();
      if (relation != null && relation.label().equals(label)) {
        rows.stream()
            .filter(to -> to.set() == from.set() && to.id().equals(relation.target()))
            .forEach(to -> links.add(new Link(from, to)));
      }
    }
    return links;
  }

  private record Value(int set, String text) {}

  private record Link(MeasEvalRow from, MeasEvalRow to) {}
}
