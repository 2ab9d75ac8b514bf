package org.measeval.engines.internal.symbol.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Graph;
import org.measeval.engines.internal.model.Output;
import org.measeval.engines.internal.model.Tensor;

/** Scores the ordered pairs among the candidates of one window. Thread-safe. */
public final class PairScorer {
  /** The graph of the linker within a bundle. */
  public static final String GRAPH = "linker.onnx";

  private static final double NEGLIGIBLE = 0.005;

  /** The linker gives a row for each pair: its two indexes, and then the probabilities. */
  private static final int FIRST_PROBABILITY = 2;

  /**
   * The probability of one relation between exactly these spans.
   *
   * @param from where it starts
   * @param to where it ends
   * @param relation its kind
   * @param probability how likely it is
   */
  public record Pair(RankedSpan from, RankedSpan to, Relation relation, double probability) {}

  private final Graph graph;

  /** Loads the linker of an open bundle. */
  public PairScorer(Bundle bundle) {
    graph = bundle.graph(GRAPH);
  }

  /** The relations that are not plainly absent. There must be at least one candidate. */
  public List<Pair> score(String text, List<RankedSpan> candidates) {
    int width = candidates.get(0).vector().length;
    float[] vectors = new float[candidates.size() * width];
    for (int i = 0; i < candidates.size(); i++) {
      System.arraycopy(candidates.get(i).vector(), 0, vectors, i * width, width);
    }
    Output output =
        graph.run(Map.of("vectors", Tensor.of(vectors, candidates.size(), width)), "pairs");
    float[] rows = output.values();
    Relation[] relations = Relation.values();
    StatedDefinitions stated = new StatedDefinitions(text, candidates);
    List<Pair> pairs = new ArrayList<>();
    List<Pair> readings = new ArrayList<>();
    for (int row = 0; row < rows.length; row += output.width()) {
      RankedSpan from = candidates.get((int) rows[row]);
      RankedSpan to = candidates.get((int) rows[row + 1]);
      for (int i = 0; i < relations.length; i++) {
        Pair pair = new Pair(from, to, relations[i], rows[row + FIRST_PROBABILITY + i]);
        if (stated.holds(pair)) {
          readings.add(pair);
        } else if (pair.probability() > NEGLIGIBLE && !stated.forbids(pair)) {
          pairs.add(pair);
        }
      }
    }
    stated.raise(readings).stream().filter(it -> it.probability() > NEGLIGIBLE).forEach(pairs::add);
    return pairs;
  }
}
