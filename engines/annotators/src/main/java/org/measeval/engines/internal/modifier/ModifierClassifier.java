package org.measeval.engines.internal.modifier;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.bwaldvogel.liblinear.Model;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cleartk.ml.Classifier;
import org.cleartk.ml.CleartkProcessingException;
import org.cleartk.ml.Feature;
import org.cleartk.ml.encoder.outcome.BooleanToSignOutcomeEncoder;
import org.cleartk.ml.liblinear.LibLinearBooleanOutcomeClassifier;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.value.Reading;
import org.measeval.engines.internal.value.Role;

/** Gives a quantity its MeasEval modifiers, with a ClearTK classifier for each. Thread-safe. */
public final class ModifierClassifier {
  /** The name of the weights in a bundle. */
  public static final String FILE = "modifiers.json";

  /** The score counts a wrong modifier like a missing one, which puts the break-even below 0.5. */
  private static final double THRESHOLD = 0.42;

  private final Map<String, Classifier<Boolean>> classifiers = new LinkedHashMap<>();

  private ModifierClassifier(ModifierWeights stored) throws IOException {
    Vocabulary vocabulary = new Vocabulary(stored.features());
    for (String modifier : Modifiers.GENERAL) {
      List<Double> weights = stored.weights().get(modifier);
      if (weights == null
          || weights.size() != stored.features().size()
          || weights.stream().anyMatch(Objects::isNull)) {
        throw new IOException("it lacks a weight of %s for some feature".formatted(modifier));
      }
      classifiers.put(
          modifier,
          new LibLinearBooleanOutcomeClassifier(
              vocabulary, new BooleanToSignOutcomeEncoder(), model(weights)));
    }
  }

  /**
   * Reads what {@link ModifierTraining} wrote.
   *
   * @throws IOException if it is something else
   */
  public static ModifierClassifier of(byte[] json) throws IOException {
    ModifierWeights stored =
        new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .readValue(json, ModifierWeights.class);
    if (stored == null) {
      throw new IOException("it is empty");
    }
    return new ModifierClassifier(stored);
  }

  /** The modifiers of a quantity that the grammar has read. */
  public List<String> modifiers(String text, Span sentence, Span quantity, Reading reading)
      throws CleartkProcessingException {
    List<Feature> features = ModifierFeatures.of(text, sentence, quantity, reading);
    List<String> general = new ArrayList<>();
    for (Map.Entry<String, Classifier<Boolean>> classifier : classifiers.entrySet()) {
      if (Modifiers.isSpeltOut(classifier.getKey(), reading)
          || classifier.getValue().score(features).getOrDefault(true, 0.0) >= THRESHOLD) {
        general.add(classifier.getKey());
      }
    }
    if (reading.unit() != null || reading.role() == Role.P_VALUE) {
      general.remove(Modifiers.COUNT);
    }
    return Modifiers.refine(general, ModifierFeatures.mentionsDeviation(text, sentence, quantity));
  }

  /** Whether the modifiers say that a quantity is a count. */
  public static boolean isCount(List<String> modifiers) {
    return modifiers.contains(Modifiers.COUNT);
  }

  /** Liblinear builds a model only from its own text format. */
  private static Model model(List<Double> weights) throws IOException {
    StringBuilder text = new StringBuilder("solver_type L2R_LR\nnr_class 2\nlabel 1 -1\n");
    text.append("nr_feature ").append(weights.size()).append("\nbias -1\nw\n");
    weights.forEach(weight -> text.append(weight).append(" \n"));
    return Model.load(new StringReader(text.toString()));
  }
}
