package org.measeval.engines.text;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.util.List;
import java.util.function.Consumer;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;

/** Runs the two text stages on one reused CAS, as creating a CAS is slow. */
final class Analysed {
  private final AnalysisEngine engine;
  private final JCas jcas;

  Analysed(String markup) {
    try {
      engine =
          createEngine(
              createEngineDescription(
                  StructureAnnotator.description(markup), SentenceSplitter.description()));
      jcas = engine.newJCas();
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
  }

  List<String> spans(Class<? extends Annotation> type, String text) {
    return spans(type, text, host -> {});
  }

  /** The covered texts of one type, after a host has added its own annotations. */
  List<String> spans(Class<? extends Annotation> type, String text, Consumer<JCas> host) {
    return run(text, host).select(type).map(Annotation::getCoveredText).toList();
  }

  JCas run(String text, Consumer<JCas> host) {
    jcas.reset();
    jcas.setDocumentText(text);
    host.accept(jcas);
    try {
      engine.process(jcas);
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
    return jcas;
  }
}
