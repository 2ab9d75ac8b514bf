package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;

/**
 * Chooses a quantity's context from the beliefs about it. The belief in one phrase is spread over
 * several ways to draw its edges, so the choice is the span with the best expected overlap, which
 * need not be the most probable one.
 */
final class ContextDecoder {
  private static final int CANDIDATES = 24;

  /**
   * A span that might be chosen.
   *
   * @param words its word numbers
   * @param expectedOverlap the expected F1 between its words and the true span's
   * @param hit the probability that it overlaps the true span
   */
  private record Candidate(Span words, double expectedOverlap, double hit) {}

  private final ToDoubleFunction<String> settings;

  /** Takes the source of each role's threshold and calibration. */
  ContextDecoder(ToDoubleFunction<String> settings) {
    this.settings = settings;
    for (Role role : Role.values()) {
      // Asking once makes a bundle that lacks a setting fail at start-up.
      threshold(role);
      confidence(role, 0.5);
    }
  }

  /** An entity, and with it perhaps a property and qualifiers, none of which overlap. */
  List<Context> decode(Prose prose, Beliefs beliefs) {
    List<Candidate> properties = candidates(beliefs, Role.PROPERTY);
    Optional<Candidate> best =
        candidates(beliefs, Role.ENTITY).stream()
            .max(
                Comparator.comparingDouble(
                    entity ->
                        entity.expectedOverlap
                            + firstApartFrom(List.of(entity), properties)
                                .map(Candidate::expectedOverlap)
                                .orElse(0.0)));
    if (best.isEmpty()) {
      return List.of();
    }
    List<Candidate> chosen = new ArrayList<>(List.of(best.get()));
    List<Context> contexts = new ArrayList<>();
    contexts.add(new Context(Role.ENTITY, scored(prose, Role.ENTITY, best.get()), null));
    Optional<Candidate> property = firstApartFrom(chosen, properties);
    if (property.isPresent()) {
      chosen.add(property.get());
      contexts.add(new Context(Role.PROPERTY, scored(prose, Role.PROPERTY, property.get()), null));
    }
    for (Candidate qualifier : candidates(beliefs, Role.QUALIFIER)) {
      if (isApartFrom(chosen, qualifier)) {
        chosen.add(qualifier);
        String target = target(beliefs, qualifier.words, property.isPresent());
        contexts.add(new Context(Role.QUALIFIER, scored(prose, Role.QUALIFIER, qualifier), target));
      }
    }
    return contexts;
  }

  /** The likelier spans of a role that pass its threshold, best first. */
  private List<Candidate> candidates(Beliefs beliefs, Role role) {
    Map<Span, Double> spans = beliefs.spans(role);
    double threshold = threshold(role);
    return spans.entrySet().stream()
        .filter(span -> !span.getKey().equals(Beliefs.NO_SPAN))
        .sorted(Map.Entry.<Span, Double>comparingByValue().reversed())
        .limit(CANDIDATES)
        .map(span -> weigh(span.getKey(), spans))
        .filter(candidate -> candidate.hit >= threshold)
        .sorted(Comparator.comparingDouble(Candidate::expectedOverlap).reversed())
        .toList();
  }

  private static Candidate weigh(Span words, Map<Span, Double> spans) {
    double expectedOverlap = 0;
    double hit = 0;
    for (Map.Entry<Span, Double> truth : spans.entrySet()) {
      Span other = truth.getKey();
      int shared = Math.min(words.end(), other.end()) - Math.max(words.begin(), other.begin());
      if (shared > 0) {
        expectedOverlap += truth.getValue() * 2 * shared / (words.length() + other.length());
        hit += truth.getValue();
      }
    }
    return new Candidate(words, expectedOverlap, hit);
  }

  private static Optional<Candidate> firstApartFrom(List<Candidate> chosen, List<Candidate> rest) {
    return rest.stream().filter(candidate -> isApartFrom(chosen, candidate)).findFirst();
  }

  private static boolean isApartFrom(List<Candidate> chosen, Candidate candidate) {
    return chosen.stream().noneMatch(other -> other.words.overlaps(candidate.words));
  }

  private static String target(Beliefs beliefs, Span qualifier, boolean hasProperty) {
    // The property is the last of the targets.
    double[] sums = new double[Beliefs.TARGETS.size() - (hasProperty ? 0 : 1)];
    for (int word = qualifier.begin(); word < qualifier.end(); word++) {
      double[] weights = beliefs.targets.get(word);
      for (int i = 0; weights != null && i < sums.length; i++) {
        sums[i] += weights[i];
      }
    }
    return Beliefs.TARGETS.get(Softmax.largest(sums, 0));
  }

  private ScoredSpan scored(Prose prose, Role role, Candidate candidate) {
    Span offsets = SpanEdges.balance(prose.text(), prose.offsetsOf(candidate.words));
    return new ScoredSpan(offsets, confidence(role, candidate.hit));
  }

  private double threshold(Role role) {
    return settings.applyAsDouble(role.settingPrefix() + "Threshold");
  }

  private float confidence(Role role, double hit) {
    return (float) Calibration.of(role.settingPrefix(), settings).apply(hit);
  }
}
