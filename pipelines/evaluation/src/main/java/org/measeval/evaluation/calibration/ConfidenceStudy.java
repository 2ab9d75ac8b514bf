package org.measeval.evaluation.calibration;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.model.Manifest;
import org.measeval.engines.internal.symbol.model.SpanRanker;
import org.measeval.engines.internal.tagging.Calibration;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import org.measeval.io.corpus.internal.MeasEvalDocument;
import org.measeval.io.corpus.internal.MeasEvalRow;
import org.measeval.io.corpus.internal.SymlinkCorpus;
import org.measeval.pipelines.MeasEval;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.TextSpan;

/**
 * How well a measurement bundle's confidences match its accuracy. A quantity is right if it
 * overlaps a gold one; any other span, if it overlaps one of its type in that gold quantity's set.
 */
public final class ConfidenceStudy {
  private final String model;
  private final Map<MeasEvalRow.Type, Outcomes> outcomes = new LinkedHashMap<>();

  /** Runs the bundle over a corpus that it must not have learned from. */
  public ConfidenceStudy(String model, List<MeasEvalDocument> corpus) {
    this.model = model;
    PipelineOptions options = PipelineOptions.defaults().withMeasurementModel(model);
    try (MeasEval extractor = MeasEval.create(Task.MEASUREMENTS, options)) {
      for (MeasEvalDocument document : corpus) {
        document.rows().forEach(row -> outcomesOf(row.type()).addGoldItems(1));
        extractor.extract(document.text()).measurements().forEach(it -> judge(it, document.rows()));
      }
    }
  }

  /** The report for a bundle of either task, on a corpus in that task's format. */
  public static String report(String model, Path corpus) throws IOException {
    return Manifest.of(model).task().equals(SpanRanker.TASK)
        ? new SymbolConfidences(model, SymlinkCorpus.read(corpus)).report()
        : new ConfidenceStudy(model, MeasEvalCorpus.read(corpus)).report();
  }

  /** A table for each class, and the settings for {@code train} that would calibrate it. */
  public String report() {
    Map<String, Double> settings = Manifest.of(model).settings();
    StringBuilder report = new StringBuilder();
    for (MeasEvalRow.Type type : MeasEvalRow.Type.values()) {
      String name = type.name().toLowerCase(Locale.ROOT);
      Calibration present = Calibration.of(name, key -> settings.getOrDefault(key, Double.NaN));
      Calibration further = outcomesOf(type).fit();
      report.append(type.label()).append('\n').append(outcomesOf(type).table());
      report.append(
          String.format(
              Locale.ROOT,
              "  best fit: --set %sSlope=%.2f --set %sBias=%.2f\n\n",
              name,
              further.slope() * present.slope(),
              name,
              further.slope() * present.bias() + further.bias()));
    }
    return report.toString();
  }

  private void judge(Measurement found, List<MeasEvalRow> gold) {
    Set<Integer> sets =
        gold.stream()
            .filter(row -> matches(row, MeasEvalRow.Type.QUANTITY, found.span()))
            .map(MeasEvalRow::set)
            .collect(Collectors.toSet());
    List<MeasEvalRow> aligned = gold.stream().filter(row -> sets.contains(row.set())).toList();
    judge(MeasEvalRow.Type.QUANTITY, found.span(), aligned);
    judge(MeasEvalRow.Type.ENTITY, found.entity(), aligned);
    judge(MeasEvalRow.Type.PROPERTY, found.property(), aligned);
    found
        .qualifiers()
        .forEach(qualifier -> judge(MeasEvalRow.Type.QUALIFIER, qualifier.span(), aligned));
  }

  private void judge(MeasEvalRow.Type type, @Nullable TextSpan span, List<MeasEvalRow> aligned) {
    if (span != null && span.confidence() != null) {
      boolean right = aligned.stream().anyMatch(row -> matches(row, type, span));
      outcomesOf(type).add(span.confidence(), right);
    }
  }

  private Outcomes outcomesOf(MeasEvalRow.Type type) {
    return outcomes.computeIfAbsent(type, absent -> new Outcomes());
  }

  private static boolean matches(MeasEvalRow row, MeasEvalRow.Type type, TextSpan span) {
    return row.type() == type && row.start() < span.end() && span.begin() < row.end();
  }
}
