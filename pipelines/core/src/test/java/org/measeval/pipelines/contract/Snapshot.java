package org.measeval.pipelines.contract;

import java.util.Arrays;
import java.util.List;
import org.apache.uima.cas.CommonArrayFS;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.FeatureStructure;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;

/** All annotations of a view with all their features, as lines that can be compared. */
final class Snapshot {
  private Snapshot() {}

  static List<String> of(JCas jcas) {
    return jcas.select(Annotation.class).map(Snapshot::line).sorted().toList();
  }

  private static String line(Annotation annotation) {
    StringBuilder line = new StringBuilder(place(annotation));
    for (Feature feature : annotation.getType().getFeatures()) {
      String value = value(annotation, feature);
      if (value != null && !List.of("begin", "end").contains(feature.getShortName())) {
        line.append(' ').append(feature.getShortName()).append('=').append(value);
      }
    }
    return line.toString();
  }

  private static String value(Annotation annotation, Feature feature) {
    if (feature.getRange().isPrimitive()) {
      return annotation.getFeatureValueAsString(feature);
    }
    FeatureStructure value = annotation.getFeatureValue(feature);
    if (value instanceof CommonArrayFS<?> array) {
      return Arrays.toString(array.toStringArray());
    }
    return value instanceof Annotation target ? place(target) : null;
  }

  private static String place(Annotation annotation) {
    return "%s[%d,%d]"
        .formatted(annotation.getType().getShortName(), annotation.getBegin(), annotation.getEnd());
  }
}
