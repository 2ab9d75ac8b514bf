package org.measeval.pipelines.contract;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.measeval.pipelines.MeasEvalPipelines;

/** Every stage of the whole pipeline as an engine of its own, with the shipped models. */
final class Stages implements AutoCloseable {
  /** A text on which every stage has work to do. */
  static final String PAPER =
      """
      The mass is $m = \\rho V$, where $\\rho$ is the density and $V$ is the volume of the sample \
      \\cite{a}. The density $\\rho = 2.7$ g/cm$^3$ was measured at 25 °C.

      The samples were annealed at about 450 °C for 2 h. The thickness of the film was 120 ± 5 nm.
      As $V$ grows, $\\rho$ falls by 3%.""";

  private final List<AnalysisEngine> engines = new ArrayList<>();

  Stages() throws UIMAException {
    for (AnalysisEngineDescription description : descriptions()) {
      engines.add(createEngine(description));
    }
  }

  /** Fresh descriptions of the stages, in their order. */
  static List<AnalysisEngineDescription> descriptions() throws UIMAException {
    return primitives(MeasEvalPipelines.all());
  }

  private static List<AnalysisEngineDescription> primitives(AnalysisEngineDescription engine)
      throws UIMAException {
    if (engine.isPrimitive()) {
      return List.of(engine);
    }
    List<AnalysisEngineDescription> primitives = new ArrayList<>();
    FixedFlow flow = (FixedFlow) engine.getAnalysisEngineMetaData().getFlowConstraints();
    for (String key : flow.getFixedFlow()) {
      primitives.addAll(
          primitives(
              (AnalysisEngineDescription) engine.getDelegateAnalysisEngineSpecifiers().get(key)));
    }
    return primitives;
  }

  static JCas cas(String text) throws UIMAException {
    JCas jcas = JCasFactory.createJCas();
    jcas.setDocumentText(text);
    return jcas;
  }

  List<AnalysisEngine> engines() {
    return engines;
  }

  /** The engine that runs an annotator. */
  AnalysisEngine engine(Class<?> annotator) throws UIMAException {
    return engines.get(
        descriptions().stream()
            .map(AnalysisEngineDescription::getAnnotatorImplementationName)
            .toList()
            .indexOf(annotator.getName()));
  }

  JCas run(JCas jcas) throws UIMAException {
    return run(jcas, 0, engines.size());
  }

  /** Runs the stages from one index up to, but not including, another. */
  JCas run(JCas jcas, int from, int to) throws UIMAException {
    for (AnalysisEngine engine : engines.subList(from, to)) {
      engine.process(jcas);
    }
    return jcas;
  }

  @Override
  public void close() {
    engines.forEach(AnalysisEngine::destroy);
  }
}
