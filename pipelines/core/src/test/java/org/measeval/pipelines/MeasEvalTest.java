package org.measeval.pipelines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.model.Graph;
import org.measeval.pipelines.result.DocumentResult;

class MeasEvalTest {

  @Test
  void eightThreadsGiveTheSerialResultAndClosingFreesTheModels() throws Exception {
    List<String> texts =
        IntStream.range(10, 26)
            .mapToObj(n -> "The rod is " + n + " cm long, where $m$ is the mass of the rod.")
            .toList();
    int sessionsBefore = Graph.openSessions();
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try (MeasEval measEval = MeasEval.create()) {
      List<Callable<DocumentResult>> calls =
          texts.stream().<Callable<DocumentResult>>map(t -> () -> measEval.extract(t)).toList();

      List<Future<DocumentResult>> results = threads.invokeAll(calls);

      for (int i = 0; i < texts.size(); i++) {
        assertThat(results.get(i).get()).isEqualTo(measEval.extract(texts.get(i)));
        assertThat(results.get(i).get().measurements().get(0).numbers().value())
            .hasToString(Integer.toString(10 + i));
      }
      assertThat(measEval.extract("").measurements()).isEmpty();
    } finally {
      threads.shutdown();
    }
    assertThat(Graph.openSessions()).isEqualTo(sessionsBefore);
  }

  @Test
  void aClosedInstanceSaysSo() {
    MeasEval measEval = MeasEval.create(Task.MEASUREMENTS);
    measEval.close();

    assertThatIllegalStateException()
        .isThrownBy(() -> measEval.extract("5 m"))
        .withMessageContaining("closed");
  }

  @Test
  void aMissingModelFailsAtStartUpAndLeavesNoSessionOpen() {
    PipelineOptions options = PipelineOptions.defaults().withSymbolModel("no-such-folder");
    int sessionsBefore = Graph.openSessions();

    assertThatThrownBy(() -> MeasEval.create(Task.ALL, options))
        .isInstanceOf(MeasEvalException.class)
        .hasMessageStartingWith("There is no model bundle at")
        .hasMessageContaining("no-such-folder");
    assertThat(Graph.openSessions()).isEqualTo(sessionsBefore);
  }

  @Test
  void optionsRefuseImpossibleValues() {
    PipelineOptions options = PipelineOptions.defaults();

    assertThatIllegalArgumentException().isThrownBy(() -> options.withMinConfidence(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> options.withMinConfidence(80));
    assertThatIllegalArgumentException().isThrownBy(() -> options.withTopK(0));
    assertThatIllegalArgumentException().isThrownBy(() -> options.withThreads(0));
  }
}
