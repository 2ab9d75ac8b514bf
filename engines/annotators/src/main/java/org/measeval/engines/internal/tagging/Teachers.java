package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;

/**
 * Labels plain text with the mean beliefs of trained bundles, for a smaller model to learn from.
 * Beliefs are about words, so teachers and student may have different vocabularies.
 */
public final class Teachers {
  /**
   * Most sentences with a number plainly hold no quantity, and teach little: one in three stays.
   */
  private static final int PLAIN_SENTENCE_STRIDE = 3;

  private static final double PLAINLY_OUTSIDE = 0.97;

  private final QuantityModel quantityModel;
  private final List<ContextModel> contextModels;

  /** Teaches from the bundles while they are open. The first alone tags the quantities. */
  public Teachers(List<Bundle> bundles) {
    quantityModel = new QuantityModel(bundles.get(0));
    contextModels = bundles.stream().map(ContextModel::new).toList();
  }

  /** Writes the instances for one document. */
  public void teach(Prose prose, List<Span> cues, InstanceWriter writer) {
    List<Prose.Sentence> sentences = prose.sentencesWith(cues);
    List<Tags> tagged = quantityModel.tags(prose, sentences);
    List<Span> quantities = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      Tags tags = tagged.get(i);
      boolean plain =
          Arrays.stream(tags.probabilities).allMatch(word -> word[Tags.OUTSIDE] > PLAINLY_OUTSIDE);
      if (!plain || i % PLAIN_SENTENCE_STRIDE == 0) {
        writer.writeTags(prose, tags);
      }
      tags.quantities(prose).stream().map(ScoredSpan::span).forEach(quantities::add);
    }
    List<Focus.Group> groups = Focus.groups(prose, quantities);
    Map<Integer, List<Beliefs>> all = new TreeMap<>();
    for (ContextModel model : contextModels) {
      model.read(
          prose,
          groups,
          (focus, beliefs) ->
              all.computeIfAbsent(focus.index(), i -> new ArrayList<>()).add(beliefs));
    }
    Map<Integer, Beliefs> means = new TreeMap<>();
    all.forEach((quantity, beliefs) -> means.put(quantity, Beliefs.mean(beliefs)));
    writer.writeContexts(prose, groups, means);
  }
}
