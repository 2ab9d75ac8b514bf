package org.measeval.engines.internal.symbol.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.reading.Candidate;

/** Labels windows for the trainer. */
public final class Instances {
  /** A gold span that is not well formed stands for a candidate with this share of its words. */
  private static final double LEAST_AGREEMENT = 0.6;

  private Instances() {}

  /**
   * A window with the gold links that lie in it, ready to be written as JSON.
   *
   * @param source the number of the corpus file, whose labelling habits the model tells apart
   */
  public static Map<String, Object> of(Window window, List<Link> gold, int source) {
    List<List<Integer>> links = new ArrayList<>();
    for (Link link : gold) {
      Relation relation = link.relation();
      int from = candidateFor(window, link.from(), relation.startsAtSymbol());
      int to = candidateFor(window, link.to(), relation.endsAtSymbol());
      if (from >= 0 && to >= 0 && from != to) {
        links.add(List.of(from, to, Relation.labels().indexOf(relation.label())));
      }
    }
    Map<String, Object> instance = new LinkedHashMap<>();
    instance.put("source", source);
    instance.put("ids", window.ids);
    instance.put("features", window.features);
    instance.put("table", packed(window.table));
    instance.put("links", links);
    return instance;
  }

  /**
   * Matching by words forgives gold spans that take in a dollar sign or miss a backslash. A gold
   * span that is a whole equation stands for its left side.
   */
  private static int candidateFor(Window window, Span gold, boolean symbol) {
    int begin = Integer.MAX_VALUE;
    int end = 0;
    for (int i = 0; i < window.words.size(); i++) {
      if (window.words.get(i).span().overlaps(gold)) {
        begin = Math.min(begin, window.firstWord + i);
        end = window.firstWord + i + 1;
      }
    }
    int best = -1;
    int leftSide = -1;
    double bestAgreement = LEAST_AGREEMENT;
    for (int i = 0; begin < end && i < window.candidates.size(); i++) {
      Candidate candidate = window.candidates.get(i);
      Span words = candidate.words();
      int place = window.table[i * CandidateTable.WIDTH + Column.PLACE.index()];
      if (symbol
          && words.begin() == begin
          && words.end() < end
          && place == CandidateTable.Place.LEFT_SIDE.id()) {
        leftSide = i;
      }
      double shared = Math.min(end, words.end()) - Math.max(begin, words.begin());
      double agreement = shared / (Math.max(end, words.end()) - Math.min(begin, words.begin()));
      if (candidate.isSymbol() == symbol && agreement > bestAgreement) {
        best = i;
        bestAgreement = agreement;
      }
    }
    return leftSide >= 0 ? leftSide : best;
  }

  /** A corpus has millions of cells, which as JSON numbers would fill the trainer's memory. */
  private static String packed(int[] table) {
    ByteBuffer bytes =
        ByteBuffer.allocate(table.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int cell : table) {
      bytes.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, cell)));
    }
    return Base64.getEncoder().encodeToString(bytes.array());
  }
}
