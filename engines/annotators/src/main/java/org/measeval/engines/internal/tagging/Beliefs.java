package org.measeval.engines.internal.tagging;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.measeval.engines.internal.Span;

/**
 * What is believed about the context of one quantity: for each role, the probability of each span
 * of words, and for each word that may start a qualifier, what that one would qualify.
 */
final class Beliefs {
  static final int MAX_SPAN_WORDS = 20;

  /** Stands among the spans of a role for "there is none". */
  static final Span NO_SPAN = new Span(0, 0);

  /** What a qualifier can qualify, in the order of the graph's last three scores. */
  static final List<String> TARGETS = List.of("quantity", "entity", "property");

  private static final int SCORES_PER_PIECE = 12;
  private static final int FIRST_TARGET_SCORE = 9;
  private static final double LEAST_PROBABILITY = 0.002;

  /** By the qualifier's first word. Each array sums to the probability that one starts there. */
  final Map<Integer, double[]> targets = new TreeMap<>();

  private final Map<Role, Map<Span, Double>> spans = new EnumMap<>(Role.class);

  Beliefs() {
    for (Role role : Role.values()) {
      spans.put(role, new TreeMap<>());
    }
  }

  /** Reads the context graph's scores for one crop. A higher temperature spreads the belief. */
  static Beliefs read(Crop crop, float[] scores, double temperature) {
    Beliefs beliefs = new Beliefs();
    int shift = crop.focus.range().begin();
    for (Role role : Role.values()) {
      double[] probabilities = Softmax.inPlace(spanScores(crop, scores, role, temperature));
      for (int index = 0; index < probabilities.length; index++) {
        if (probabilities[index] >= LEAST_PROBABILITY) {
          beliefs.add(role, span(index, shift), probabilities[index]);
        }
      }
    }
    for (Map.Entry<Span, Double> qualifier : beliefs.spans(Role.QUALIFIER).entrySet()) {
      if (!qualifier.getKey().equals(NO_SPAN)) {
        int word = qualifier.getKey().begin();
        int offset = crop.first[word - shift] * SCORES_PER_PIECE + FIRST_TARGET_SCORE;
        beliefs.addTarget(word, Softmax.of(scores, offset, TARGETS.size()), qualifier.getValue());
      }
    }
    return beliefs;
  }

  /** The mean of several models' beliefs about one quantity. */
  static Beliefs mean(List<Beliefs> all) {
    Beliefs mean = new Beliefs();
    for (Beliefs beliefs : all) {
      for (Role role : Role.values()) {
        beliefs.spans(role).forEach((span, p) -> mean.add(role, span, p / all.size()));
      }
      beliefs.targets.forEach((word, weights) -> mean.addTarget(word, weights, 1.0 / all.size()));
    }
    return mean;
  }

  /** The number by which the trainer knows a span, in a range that begins at word {@code shift}. */
  static int index(Span span, int shift) {
    return span.equals(NO_SPAN) ? 0 : (span.begin() - shift) * MAX_SPAN_WORDS + span.length();
  }

  Map<Span, Double> spans(Role role) {
    return Objects.requireNonNull(spans.get(role));
  }

  void add(Role role, Span span, double probability) {
    spans(role).merge(span, probability, Double::sum);
  }

  void addTarget(int word, double[] weights, double factor) {
    double[] sums = targets.computeIfAbsent(word, absent -> new double[TARGETS.size()]);
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * weights[i];
    }
  }

  private static Span span(int index, int shift) {
    int begin = shift + (index - 1) / MAX_SPAN_WORDS;
    return index == 0 ? NO_SPAN : new Span(begin, begin + (index - 1) % MAX_SPAN_WORDS + 1);
  }

  /** A span scores for its start, its end and each word that it holds, as in the trainer. */
  private static double[] spanScores(Crop crop, float[] scores, Role role, double temperature) {
    int words = crop.first.length;
    double[] totals = new double[1 + words * MAX_SPAN_WORDS];
    Arrays.fill(totals, Double.NEGATIVE_INFINITY);
    totals[0] = scores[role.firstScore] / temperature;
    for (int begin : crop.openers.stream().toArray()) {
      double held = scores[crop.first[begin] * SCORES_PER_PIECE + role.firstScore];
      int limit = Math.min(words, begin + MAX_SPAN_WORDS);
      for (int word = begin; word < limit && !crop.isQuantity(word); word++) {
        held += scores[crop.first[word] * SCORES_PER_PIECE + role.firstScore + 2];
        if (crop.closers.get(word)) {
          double total = held + scores[crop.last[word] * SCORES_PER_PIECE + role.firstScore + 1];
          totals[index(new Span(begin, word + 1), 0)] = total / temperature;
        }
      }
    }
    return totals;
  }
}
