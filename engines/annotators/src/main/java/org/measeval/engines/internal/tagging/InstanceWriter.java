package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.WordPieces;

/**
 * Writes training instances through the very windows and crops that prediction uses. An instance is
 * a map of lists and numbers, ready to be saved as JSON.
 */
public final class InstanceWriter {
  /**
   * A labelled measurement.
   *
   * @param quantity the quantity's offsets
   * @param contexts its entity, property and qualifiers
   */
  public record Labelled(Span quantity, List<Context> contexts) {}

  private final WordPieces vocabulary;
  private final Consumer<Map<String, Object>> sink;

  /** Writes in the pieces of the encoder that is to be trained. */
  public InstanceWriter(WordPieces vocabulary, Consumer<Map<String, Object>> sink) {
    this.vocabulary = vocabulary;
    this.sink = sink;
  }

  /** Writes tags for the sentences with a cue, and contexts for the measurements, in text order. */
  public void writeLabelled(Prose prose, List<Span> cues, List<Labelled> measurements) {
    List<Span> quantities = measurements.stream().map(Labelled::quantity).toList();
    List<Span> quantityWords = quantities.stream().map(prose::wordsIn).toList();
    for (Prose.Sentence sentence : prose.sentencesWith(cues)) {
      writeTags(prose, Tags.of(sentence, quantityWords));
    }
    List<Focus.Group> groups = Focus.groups(prose, quantities);
    Map<Integer, Beliefs> beliefs = new TreeMap<>();
    for (Focus.Group group : groups) {
      for (Focus focus : group.members()) {
        beliefs.put(focus.index(), known(prose, focus, measurements.get(focus.index()).contexts));
      }
    }
    writeContexts(prose, groups, beliefs);
  }

  void writeTags(Prose prose, Tags tags) {
    int shift = tags.sentence.words().begin();
    for (Span words : QuantityModel.windows(tags.sentence.words())) {
      Window window = new Window(prose, words, vocabulary);
      List<List<Double>> targets = new ArrayList<>();
      for (int word = words.begin(); word < words.end(); word++) {
        targets.add(rounded(tags.probabilities[word - shift]));
      }
      Map<String, Object> instance = pieces(window);
      instance.put(
          "first", IntStream.range(words.begin(), words.end()).map(window::firstPiece).toArray());
      instance.put("tags", targets);
      sink.accept(instance);
    }
  }

  void writeContexts(Prose prose, List<Focus.Group> groups, Map<Integer, Beliefs> byQuantity) {
    BitSet quantityWords = Focus.quantityWords(groups);
    for (Focus.Group group : groups) {
      Window window = new Window(prose, group.words(), vocabulary);
      List<Map<String, Object>> crops = new ArrayList<>();
      for (Focus focus : group.members()) {
        Beliefs beliefs = Objects.requireNonNull(byQuantity.get(focus.index()));
        crops.add(describe(new Crop(prose, window, focus, quantityWords), beliefs));
      }
      Map<String, Object> instance = pieces(window);
      instance.put("crops", crops);
      sink.accept(instance);
    }
  }

  /** A role whose span is out of reach gets no target: "none" would be a lie. */
  private static Beliefs known(Prose prose, Focus focus, List<Context> contexts) {
    Beliefs beliefs = new Beliefs();
    for (Role role : Role.values()) {
      List<Context> given = contexts.stream().filter(context -> context.role() == role).toList();
      if (given.isEmpty()) {
        beliefs.add(role, Beliefs.NO_SPAN, 1);
      }
      for (Context context : given) {
        Span words = prose.wordsIn(context.found().span());
        if (words.length() > 0
            && words.length() <= Beliefs.MAX_SPAN_WORDS
            && focus.range().contains(words)
            && !focus.quantity().overlaps(words)) {
          beliefs.add(role, words, 1.0 / given.size());
          if (context.qualifies() != null) {
            double[] target = new double[Beliefs.TARGETS.size()];
            target[Beliefs.TARGETS.indexOf(context.qualifies())] = 1;
            beliefs.addTarget(words.begin(), target, 1);
          }
        }
      }
    }
    return beliefs;
  }

  private static Map<String, Object> pieces(Window window) {
    return new TreeMap<>(Map.of("ids", window.ids, "shapes", window.shapes));
  }

  private static Map<String, Object> describe(Crop crop, Beliefs beliefs) {
    int shift = crop.focus.range().begin();
    List<Map<String, Object>> roles = new ArrayList<>();
    for (Role role : Role.values()) {
      Map<Span, Double> spans = beliefs.spans(role);
      Map<String, Object> targets = new TreeMap<>();
      targets.put("spans", spans.keySet().stream().map(s -> Beliefs.index(s, shift)).toList());
      targets.put("weights", spans.values().stream().map(InstanceWriter::round).toList());
      roles.add(targets);
    }
    List<List<Double>> qualifies = new ArrayList<>();
    beliefs.targets.forEach(
        (word, weights) ->
            qualifies.add(rounded(word - shift, weights[0], weights[1], weights[2])));
    return new TreeMap<>(
        Map.of(
            "pieces", crop.pieces,
            "marks", crop.marks,
            "distances", crop.distances,
            "first", crop.first,
            "last", crop.last,
            "roles", roles,
            "qualifies", qualifies));
  }

  private static List<Double> rounded(double... values) {
    return Arrays.stream(values).mapToObj(InstanceWriter::round).toList();
  }

  private static double round(double probability) {
    return Math.rint(probability * 10_000) / 10_000;
  }
}
