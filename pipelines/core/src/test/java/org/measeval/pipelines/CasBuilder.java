package org.measeval.pipelines;

import org.apache.uima.UIMAException;
import org.apache.uima.cas.Feature;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.util.FSUtil;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;

/** Annotates a text by naming its words, so that tests need no model and no offsets. */
public final class CasBuilder {
  private final JCas jcas;

  /** Starts a CAS with this text. */
  public CasBuilder(String text) throws UIMAException {
    jcas = JCasFactory.createText(text, "en");
  }

  /** The CAS so far. */
  public JCas jcas() {
    return jcas;
  }

  /**
   * Annotates the first place where the words stand. Brackets pick a part of them, as in "of [x]".
   * Features are names and values in turn.
   */
  public <A extends Annotation> A add(Class<A> type, String words, Object... features) {
    String plain = words.replace("[", "").replace("]", "");
    int at = jcas.getDocumentText().indexOf(plain);
    if (at < 0) {
      throw new IllegalArgumentException(plain + " is not in the text");
    }
    int end = words.contains("]") ? words.indexOf(']') - 1 : words.length();
    return add(type, at + Math.max(0, words.indexOf('[')), at + end, features);
  }

  /** Annotates a range. */
  public <A extends Annotation> A add(Class<A> type, int begin, int end, Object... features) {
    A annotation = type.cast(jcas.getCas().createAnnotation(jcas.getCasType(type), begin, end));
    for (int i = 0; i < features.length; i += 2) {
      Feature feature = annotation.getType().getFeatureByBaseName((String) features[i]);
      if (features[i + 1] instanceof String[] strings) {
        FSUtil.setFeature(annotation, feature.getShortName(), strings);
      } else {
        annotation.setFeatureValueFromString(feature, features[i + 1].toString());
      }
    }
    annotation.addToIndexes();
    return annotation;
  }

  /** Adds a relation. */
  public <A extends Annotation> A link(
      Class<A> type, Annotation from, String label, Annotation to, Object... features) {
    A relation = add(type, to.getBegin(), to.getEnd(), features);
    FSUtil.setFeature(relation, "Governor", from);
    FSUtil.setFeature(relation, "Dependent", to);
    FSUtil.setFeature(relation, "label", label);
    return relation;
  }
}
