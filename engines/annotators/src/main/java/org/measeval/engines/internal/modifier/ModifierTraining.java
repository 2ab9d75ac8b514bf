package org.measeval.engines.internal.modifier;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cleartk.ml.Feature;
import org.measeval.engines.internal.Resources;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.value.QuantityReader;
import org.measeval.engines.internal.value.Reading;

/** Fits the modifier classifier. The same examples always give the same weights. */
public final class ModifierTraining {
  /** Chosen by cross-validation on MeasEval's train split. */
  private static final double COST = 1;

  private static final double TOLERANCE = 1e-4;
  private static final double WEIGHT_STEPS = 1e4;

  private ModifierTraining() {}

  /**
   * One labelled quantity.
   *
   * @param text its document
   * @param sentence the sentence around it
   * @param quantity where it is
   * @param modifiers its MeasEval modifiers
   */
  public record Example(String text, Span sentence, Span quantity, Set<String> modifiers) {}

  /**
   * The bytes of a bundle's {@link ModifierClassifier#FILE}. Built-in examples join the given ones,
   * so that every modifier is learned even from a tiny corpus, or from none.
   */
  public static byte[] train(List<Example> examples) {
    List<Example> all = new ArrayList<>(examples);
    Resources.lines(ModifierTraining.class, "examples.txt").forEach(line -> all.add(parse(line)));
    List<List<Feature>> instances = all.stream().map(ModifierTraining::features).toList();
    List<String> names =
        instances.stream().flatMap(List::stream).map(Vocabulary::name).distinct().sorted().toList();
    Problem problem = new Problem();
    problem.l = all.size();
    problem.n = names.size();
    problem.bias = -1;
    problem.x =
        instances.stream().map(new Vocabulary(names)::encodeAll).toArray(FeatureNode[][]::new);
    Map<String, List<Double>> weights = new LinkedHashMap<>();
    for (String modifier : Modifiers.GENERAL) {
      problem.y =
          all.stream()
              .mapToDouble(
                  example -> Modifiers.generalise(example.modifiers).contains(modifier) ? 1 : 0)
              .toArray();
      weights.put(modifier, fit(problem));
    }
    try {
      return new ObjectMapper().writeValueAsBytes(new ModifierWeights(names, weights));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Feature> features(Example example) {
    Reading reading =
        QuantityReader.builtIn().read(example.text, example.sentence, example.quantity);
    return ModifierFeatures.of(example.text, example.sentence, example.quantity, reading);
  }

  private static List<Double> fit(Problem problem) {
    Linear.disableDebugOutput();
    Model model = Linear.train(problem, new Parameter(SolverType.L2R_LR, COST, TOLERANCE));
    // The weights speak for the label that liblinear met first.
    int sign = model.getLabels()[0] == 1 ? 1 : -1;
    return Arrays.stream(model.getFeatureWeights())
        .mapToObj(weight -> Math.round(sign * weight * WEIGHT_STEPS) / WEIGHT_STEPS)
        .toList();
  }

  /** Reads a line like "IsMean | The mean was ⟦5 mm⟧." */
  private static Example parse(String line) {
    int bar = line.indexOf('|');
    return example(
        line.substring(bar + 1).strip(), Set.of(line.substring(0, bar).strip().split(" ", -1)));
  }

  /** The example in a sentence whose quantity stands between ⟦ and ⟧. */
  static Example example(String marked, Set<String> modifiers) {
    String text = marked.replaceAll("[⟦⟧]", "");
    return new Example(
        text,
        new Span(0, text.length()),
        new Span(marked.indexOf('⟦'), marked.indexOf('⟧') - 1),
        modifiers);
  }
}
