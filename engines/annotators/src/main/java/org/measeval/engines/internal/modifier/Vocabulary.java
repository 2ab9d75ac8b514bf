package org.measeval.engines.internal.modifier;

import de.bwaldvogel.liblinear.FeatureNode;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cleartk.ml.Feature;
import org.cleartk.ml.encoder.features.FeaturesEncoder;

/**
 * Numbers features for liblinear. ClearTK's own encoder can be stored only by Java serialisation,
 * which is unsafe for a bundle from elsewhere; this one is rebuilt from a list of names.
 */
final class Vocabulary implements FeaturesEncoder<FeatureNode[]> {
  private static final long serialVersionUID = 1L;

  private final HashMap<String, Integer> indices = new HashMap<>();

  Vocabulary(List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      indices.put(names.get(i), i + 1);
    }
  }

  static String name(Feature feature) {
    return feature.getValue() instanceof Number
        ? feature.getName()
        : feature.getName() + "=" + feature.getValue();
  }

  @Override
  public FeatureNode[] encodeAll(Iterable<Feature> features) {
    Map<Integer, FeatureNode> nodes = new TreeMap<>();
    for (Feature feature : features) {
      Integer index = indices.get(name(feature));
      if (index != null) {
        double value = feature.getValue() instanceof Number number ? number.doubleValue() : 1;
        nodes.put(index, new FeatureNode(index, value));
      }
    }
    return nodes.values().toArray(FeatureNode[]::new);
  }

  @Override
  public void finalizeFeatureSet(File outputDirectory) {
    // The names are fixed from the start, and are stored with the weights.
  }
}
