package org.measeval.evaluation.calibration;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.measeval.engines.internal.model.Manifest;
import org.measeval.engines.internal.symbol.model.LinkDecoder;
import org.measeval.engines.internal.symbol.model.Relation;
import org.measeval.engines.internal.tagging.Calibration;
import org.measeval.io.corpus.internal.SymlinkParagraph;
import org.measeval.pipelines.MeasEval;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.SymbolDefinition;
import org.measeval.pipelines.result.TextSpan;

/**
 * How well the confidences in a symbol bundle's notation tables match its accuracy. A description
 * is right if it overlaps a gold one that is linked, by Direct or Count, to a mention of its
 * symbol.
 */
final class SymbolConfidences {
  private final String model;
  private final Outcomes outcomes = new Outcomes();

  /** Runs the bundle over a corpus that it must not have learned from. */
  SymbolConfidences(String model, List<SymlinkParagraph> corpus) {
    this.model = model;
    PipelineOptions options = PipelineOptions.defaults().withSymbolModel(model);
    try (MeasEval extractor = MeasEval.create(Task.SYMBOLS, options)) {
      for (SymlinkParagraph paragraph : corpus) {
        List<SymlinkParagraph.Relation> gold =
            paragraph.relations().stream().filter(SymbolConfidences::defines).toList();
        outcomes.addGoldItems(gold.size());
        extractor.extract(paragraph.text()).symbols().forEach(symbol -> judge(symbol, gold));
      }
    }
  }

  /** The table, and the settings for {@code train} that calibrate and keep the same links. */
  String report() {
    Map<String, Double> settings = Manifest.of(model).settings();
    LinkDecoder.Settings present =
        LinkDecoder.Settings.from(key -> settings.getOrDefault(key, Double.NaN));
    Calibration further = outcomes.fit();
    return String.format(
        Locale.ROOT,
        "Description\n%s  best fit: --set confidenceSlope=%.2f --set confidenceOffset=%.2f"
            + " --set definitionThreshold=%.2f --set coreferenceThreshold=%.2f\n",
        outcomes.table(),
        further.slope() * present.slope(),
        further.slope() * present.offset() + further.bias(),
        further.apply(present.definitionThreshold()),
        further.apply(present.coreferenceThreshold()));
  }

  private void judge(SymbolDefinition symbol, List<SymlinkParagraph.Relation> gold) {
    List<SymlinkParagraph.Entity> meanings =
        gold.stream()
            .filter(link -> symbol.mentions().stream().anyMatch(it -> overlaps(link.to(), it)))
            .map(SymlinkParagraph.Relation::from)
            .toList();
    for (SymbolDefinition.Description description : symbol.descriptions()) {
      TextSpan words = description.span();
      outcomes.add(
          Objects.requireNonNull(words.confidence()),
          meanings.stream().anyMatch(meaning -> overlaps(meaning, words)));
    }
  }

  private static boolean defines(SymlinkParagraph.Relation link) {
    Relation relation = Relation.of(link.label());
    return relation != null && relation.defines();
  }

  private static boolean overlaps(SymlinkParagraph.Entity entity, TextSpan span) {
    return entity.start() < span.end() && span.begin() < entity.end();
  }
}
