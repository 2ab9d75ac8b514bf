package org.measeval.pipelines.contract;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.ConfigurationParameterFactory.canParameterBeSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.model.Graph;
import org.measeval.engines.measurement.QuantityTagger;

class SessionCyclesIT {
  @Test
  void twoHundredCyclesLeaveNoSessionOpen() throws UIMAException {
    List<AnalysisEngineDescription> stages =
        Stages.descriptions().stream()
            .filter(stage -> canParameterBeSet(stage, QuantityTagger.PARAM_EXECUTION_PROVIDER))
            .toList();
    int opened = 0;
    for (int cycle = 0; cycle < 200; cycle++) {
      AnalysisEngine engine = createEngine(stages.get(cycle % stages.size()));
      opened += Graph.openSessions();
      engine.destroy();
      assertThat(Graph.openSessions()).as("after cycle %d", cycle).isZero();
    }
    assertThat(opened).isGreaterThan(100);
  }
}
