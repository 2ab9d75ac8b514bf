package org.measeval.evaluation.training;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.uima.UIMAException;
import org.measeval.engines.internal.model.WordPieces;

/** What differs between the training runs for the tasks. */
public interface TrainingTask {

  /** The task's name in {@code --task}, in manifests, and as a module of the Python trainer. */
  String name();

  /** What the graphs' outputs stand for. */
  List<String> labels();

  /**
   * The defaults of the settings that shape the weights. The loop needs seed, epochs, learningRate,
   * headLearningRate and layerDecay.
   */
  Map<String, Double> trainingSettings();

  /** The defaults of the settings that go into the manifest. Changing one needs no new training. */
  Map<String, Double> decodingSettings();

  /**
   * Reads the corpora and hands each training instance to the sink, which saves it as JSON. The
   * same input must give the same instances, or a run cannot resume.
   *
   * @param settings all settings, with the user's overrides
   * @return the files for the bundle that Java trains itself, by name
   */
  Map<String, byte[]> prepare(
      TrainingRequest request,
      Map<String, Double> settings,
      WordPieces vocabulary,
      Consumer<Object> sink,
      Consumer<String> progress)
      throws IOException, UIMAException;
}
