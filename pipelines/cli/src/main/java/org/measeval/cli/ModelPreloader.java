package org.measeval.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Execution;

/**
 * Loads model bundles on other threads while UIMA starts, which takes about as long. Bundles are
 * shared, so the annotators then find them ready. Faults are left for the annotators to report.
 */
final class ModelPreloader implements AutoCloseable {
  private final List<CompletableFuture<Runnable>> releases = new ArrayList<>();

  ModelPreloader(Map<String, String> locationsByTask, Execution execution) {
    locationsByTask.forEach(
        (task, location) ->
            releases.add(
                CompletableFuture.supplyAsync(() -> load(Bundle.open(location, task, execution)))));
  }

  @Override
  public void close() {
    releases.forEach(release -> release.exceptionally(fault -> () -> {}).join().run());
  }

  private static Runnable load(Bundle bundle) {
    try {
      bundle.manifest().checksums().keySet().stream()
          .filter(file -> file.endsWith(".onnx"))
          .forEach(bundle::graph);
      bundle.wordPieces();
      return bundle::close;
    } catch (RuntimeException e) {
      bundle.close();
      throw e;
    }
  }
}
