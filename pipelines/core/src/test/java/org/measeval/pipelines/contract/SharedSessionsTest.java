package org.measeval.pipelines.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.model.Graph;

class SharedSessionsTest {
  private static final int THREADS = 8;

  @Test
  void eightThreadsShareTheSessionsAndGiveTheSerialResult() throws Exception {
    int before = Graph.openSessions();
    List<List<String>> serial = new ArrayList<>();
    int ofOnePipeline;
    try (Stages stages = new Stages()) {
      ofOnePipeline = Graph.openSessions();
      for (int i = 0; i < THREADS; i++) {
        serial.add(Snapshot.of(stages.run(Stages.cas(text(i)))));
      }
    }
    CyclicBarrier allStarted = new CyclicBarrier(THREADS);
    List<Callable<List<String>>> jobs = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      String text = text(i);
      jobs.add(
          () -> {
            try (Stages stages = new Stages()) {
              allStarted.await(5, TimeUnit.MINUTES);
              assertThat(Graph.openSessions()).isPositive().isEqualTo(ofOnePipeline);
              return Snapshot.of(stages.run(Stages.cas(text)));
            }
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      List<List<String>> parallel = new ArrayList<>();
      for (Future<List<String>> result : pool.invokeAll(jobs)) {
        parallel.add(result.get());
      }
      assertThat(parallel).isEqualTo(serial);
    } finally {
      pool.shutdown();
    }
    assertThat(Graph.openSessions()).isEqualTo(before);
  }

  private static String text(int number) {
    return Stages.PAPER + " It took " + (number + 2) + " days" + " and more".repeat(number) + ".";
  }
}
