package org.measeval.engines.internal.symbol.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.measeval.engines.internal.symbol.model.PairScorer.Pair;

/**
 * Turns the scored pairs of a document's windows into links.
 *
 * <p>Of pairs whose two ends both overlap, the likeliest is kept. The model spreads its belief in
 * one definition over rival edges ("the mass", "mass"), so a link's confidence pools them all.
 */
public final class LinkDecoder {
  /** The likeliest of some rival pairs, and the chance that none of them holds. */
  private static final class Cluster {
    private final Pair best;
    private double doubt = 1;

    Cluster(Pair best) {
      this.best = best;
    }
  }

  private final Settings settings;
  private final List<Cluster> finished = new ArrayList<>();
  private List<Cluster> previous = new ArrayList<>();

  /**
   * The numbers that decoding takes from a bundle.
   *
   * @param definitionThreshold the least confidence of a Direct or Count link
   * @param coreferenceThreshold the least confidence of the other links
   * @param slope scales the log odds of a pooled probability, to calibrate it
   * @param offset is then added to them
   */
  public record Settings(
      double definitionThreshold, double coreferenceThreshold, double slope, double offset) {

    /** Looks the numbers up by their names in a manifest. */
    public static Settings from(ToDoubleFunction<String> setting) {
      return new Settings(
          setting.applyAsDouble("definitionThreshold"),
          setting.applyAsDouble("coreferenceThreshold"),
          setting.applyAsDouble("confidenceSlope"),
          setting.applyAsDouble("confidenceOffset"));
    }
  }

  /** Starts on a document. */
  public LinkDecoder(Settings settings) {
    this.settings = settings;
  }

  /** Takes the pairs of the next window. Where it overlaps the last, the surer one counts. */
  public void add(List<Pair> pairs) {
    List<Cluster> current = cluster(pairs);
    current.removeIf(cluster -> confidence(cluster) < threshold(cluster.best.relation()));
    List<Cluster> definitions = definitionsIn(current);
    current.removeIf(cluster -> isOutdone(cluster, definitions));
    List<Cluster> surest = definitionsIn(current);
    current.removeIf(cluster -> !concernsAny(cluster.best, surest));
    current.removeIf(
        cluster ->
            previous.stream()
                .anyMatch(old -> old.doubt <= cluster.doubt && rivals(old.best, cluster.best)));
    previous.removeIf(old -> current.stream().anyMatch(it -> rivals(old.best, it.best)));
    finished.addAll(previous);
    previous = current;
  }

  /** The links of all windows so far. */
  public List<Link> links() {
    List<Link> links = new ArrayList<>();
    for (List<Cluster> clusters : List.of(finished, previous)) {
      for (Cluster cluster : clusters) {
        Pair pair = cluster.best;
        links.add(
            new Link(pair.from().span(), pair.to().span(), pair.relation(), confidence(cluster)));
      }
    }
    return links;
  }

  private static List<Cluster> cluster(List<Pair> pairs) {
    List<Cluster> clusters = new ArrayList<>();
    for (Pair pair :
        pairs.stream().sorted(Comparator.comparingDouble(it -> -it.probability())).toList()) {
      Cluster cluster =
          clusters.stream().filter(it -> rivals(it.best, pair)).findFirst().orElse(null);
      if (cluster == null) {
        cluster = new Cluster(pair);
        clusters.add(cluster);
      }
      cluster.doubt *= 1 - pair.probability();
    }
    return clusters;
  }

  private static List<Cluster> definitionsIn(List<Cluster> clusters) {
    return clusters.stream().filter(cluster -> cluster.best.relation().defines()).toList();
  }

  /** Whether a definition shares its symbol or its description with one that is twice as likely. */
  private static boolean isOutdone(Cluster cluster, List<Cluster> definitions) {
    Pair pair = cluster.best;
    return pair.relation().defines()
        && definitions.stream()
            .filter(other -> 1 - other.doubt > 2 * (1 - cluster.doubt))
            .map(other -> other.best)
            .anyMatch(other -> other.to().rivals(pair.to()) || other.from().rivals(pair.from()));
  }

  /** Coreference serves to carry a meaning to further mentions, so there must be one. */
  private static boolean concernsAny(Pair pair, List<Cluster> definitions) {
    List<Pair> defining = definitions.stream().map(cluster -> cluster.best).toList();
    return switch (pair.relation()) {
      case COREFER_SYMBOL ->
          defining.stream()
              .anyMatch(it -> it.to().hasFormOf(pair.from()) || it.to().hasFormOf(pair.to()));
      case COREFER_DESCRIPTION ->
          defining.stream()
              .anyMatch(it -> it.from().rivals(pair.from()) || it.from().rivals(pair.to()));
      case DIRECT, COUNT -> true;
    };
  }

  private static boolean rivals(Pair one, Pair other) {
    if (one.relation().defines()) {
      return other.relation().defines()
          && one.from().rivals(other.from())
          && one.to().rivals(other.to());
    }
    return one.relation() == other.relation()
        && ((one.from().rivals(other.from()) && one.to().rivals(other.to()))
            || (one.from().rivals(other.to()) && one.to().rivals(other.from())));
  }

  private double confidence(Cluster cluster) {
    double logOdds = Math.log((1 - cluster.doubt) / cluster.doubt);
    return 1 / (1 + Math.exp(-settings.slope() * logOdds - settings.offset()));
  }

  private double threshold(Relation relation) {
    return relation.defines() ? settings.definitionThreshold() : settings.coreferenceThreshold();
  }
}
