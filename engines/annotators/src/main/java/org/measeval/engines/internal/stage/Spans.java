package org.measeval.engines.internal.stage;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.Span;

/** Hands the offsets of annotations to classes that know no CAS. */
public final class Spans {
  private Spans() {}

  /** The offsets of one annotation. */
  public static Span of(Annotation annotation) {
    return new Span(annotation.getBegin(), annotation.getEnd());
  }

  /** The offsets of several annotations, in their order. */
  public static List<Span> of(Iterable<? extends Annotation> annotations) {
    List<Span> spans = new ArrayList<>();
    annotations.forEach(annotation -> spans.add(of(annotation)));
    return spans;
  }
}
