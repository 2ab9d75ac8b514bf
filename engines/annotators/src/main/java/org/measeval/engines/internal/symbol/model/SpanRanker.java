package org.measeval.engines.internal.symbol.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Graph;
import org.measeval.engines.internal.model.Output;
import org.measeval.engines.internal.model.Tensor;

/** Encodes a window and keeps its best candidates. Thread-safe. */
public final class SpanRanker {
  /** The task that a symbol bundle names in its manifest. */
  public static final String TASK = "symbols";

  /** The graph of the ranker within a bundle. */
  public static final String GRAPH = "ranker.onnx";

  private final Graph graph;

  /** Loads the ranker of an open bundle. */
  public SpanRanker(Bundle bundle) {
    graph = bundle.graph(GRAPH);
  }

  /**
   * The {@code k} candidates that score highest. A window is long enough to fill the CPU's vector
   * units, so it runs alone: there is no padding, and no other text can change its result.
   */
  public List<RankedSpan> top(Window window, int k) {
    int pieces = window.ids.length;
    int count = window.candidates.size();
    Output vectors =
        graph.run(
            Map.of(
                "ids", Tensor.of(window.ids, 1, pieces),
                "features", Tensor.of(window.features, 1, pieces, PieceFeatures.COUNT),
                "lengths", Tensor.of(new int[] {pieces}, 1),
                "table", Tensor.of(window.table, count, CandidateTable.WIDTH)),
            "vectors");
    float[] values = vectors.values();
    int width = vectors.width();
    return IntStream.range(0, count)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -values[i * width + CandidateTable.WIDTH]))
        .limit(k)
        .map(i -> new RankedSpan(window.candidates.get(i).span(), vectors.row(i)))
        .toList();
  }
}
