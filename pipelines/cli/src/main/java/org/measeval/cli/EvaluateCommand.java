package org.measeval.cli;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.measeval.evaluation.score.MeasEvalScorer;
import org.measeval.evaluation.score.SymlinkScorer;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import org.measeval.io.corpus.internal.MeasEvalRow;
import org.measeval.io.corpus.internal.SymlinkCorpus;
import org.measeval.io.corpus.internal.SymlinkParagraph;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code measeval evaluate}. */
@Command(name = "evaluate", description = "Scores predictions against gold labels.")
final class EvaluateCommand implements Callable<Integer> {
  private enum Benchmark {
    MEASUREMENTS,
    SYMBOLS
  }

  @Spec private CommandSpec spec;

  @Option(
      names = "--task",
      required = true,
      paramLabel = "TASK",
      description = "measurements (MeasEval TSV) or symbols (Symlink JSON).")
  private Benchmark task;

  @Option(
      names = "--gold",
      required = true,
      paramLabel = "PATH",
      description = "The gold labels: a file or a folder of them.")
  private Path gold;

  @Option(
      names = "--predicted",
      required = true,
      paramLabel = "PATH",
      description = "The predictions: a file or a folder of them.")
  private Path predicted;

  @Override
  public Integer call() throws IOException {
    String report =
        switch (task) {
          case MEASUREMENTS -> scoreMeasurements();
          case SYMBOLS -> scoreSymbols();
        };
    spec.commandLine().getOut().print(report);
    return ExitStatus.DONE;
  }

  private String scoreMeasurements() throws IOException {
    List<MeasEvalRow> items = MeasEvalCorpus.readRows(gold);
    List<MeasEvalRow> predictions = MeasEvalCorpus.readRows(predicted);
    compareIds(
        items.stream().map(MeasEvalRow::docId).toList(),
        predictions.stream().map(MeasEvalRow::docId).toList());
    return MeasEvalScorer.score(items, predictions).report();
  }

  private String scoreSymbols() throws IOException {
    List<SymlinkParagraph> items = SymlinkCorpus.read(gold);
    List<SymlinkParagraph> predictions = SymlinkCorpus.read(predicted);
    Map<String, String> texts =
        items.stream().collect(toMap(SymlinkParagraph::id, SymlinkParagraph::text));
    for (SymlinkParagraph prediction : predictions) {
      if (!texts.getOrDefault(prediction.id(), prediction.text()).equals(prediction.text())) {
        throw new UsageException(
            "%s: paragraph %s has another text than in %s, so their offsets do not compare. Predict on the gold text."
                .formatted(predicted, prediction.id(), gold));
      }
    }
    compareIds(
        items.stream().anyMatch(item -> !item.entities().isEmpty()) ? texts.keySet() : List.of(),
        predictions.stream().map(SymlinkParagraph::id).toList());
    return SymlinkScorer.score(items, predictions).report();
  }

  // A wrong path would otherwise look like a bad model.
  private void compareIds(Collection<String> goldIds, Collection<String> predictedIds) {
    if (goldIds.isEmpty()) {
      throw new UsageException(gold + ": it holds no labels. Give labelled files as --gold.");
    }
    warn(goldIds, predictedIds, "No predictions for %s of the gold paragraphs, such as %s.");
    warn(predictedIds, goldIds, "No gold labels for %s of the predicted paragraphs, such as %s.");
  }

  private void warn(Collection<String> ids, Collection<String> known, String template) {
    TreeSet<String> unknown = new TreeSet<>(ids);
    known.forEach(unknown::remove);
    if (!unknown.isEmpty()) {
      spec.commandLine()
          .getErr()
          .println(template.formatted(unknown.size(), unknown.first()) + " They count as errors.");
    }
  }
}
