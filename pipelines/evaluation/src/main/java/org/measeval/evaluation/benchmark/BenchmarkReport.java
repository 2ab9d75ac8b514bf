package org.measeval.evaluation.benchmark;

import static org.measeval.evaluation.internal.TextTable.decimal;

import org.jspecify.annotations.Nullable;
import org.measeval.evaluation.internal.TextTable;

/** Lays out the figures of one benchmark run. */
record BenchmarkReport(
    Workload workload,
    int threads,
    ProcessCost product,
    double startSeconds,
    Baseline.@Nullable Timing baseline) {

  String text() {
    return String.join("\n", setting(), speed(), costs(), stages());
  }

  private String setting() {
    return "%s documents, %s words, %s sentences, %s quantities\n%s threads on %s cores, %s %s, Java %s\n"
        .formatted(
            workload.documents(),
            workload.words(),
            workload.sentences(),
            workload.quantities(),
            threads,
            Runtime.getRuntime().availableProcessors(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            System.getProperty("java.version"));
  }

  private String speed() {
    TextTable table = new TextTable("System", "Seconds", "Words/s");
    addSpeed(table, "Product, whole process", product.seconds());
    if (baseline == null) {
      return table.toString();
    }
    addSpeed(table, "Baseline, encoder passes only", baseline.seconds());
    return table
        + "The product is %s times as fast. The baseline is scaled up from %s of its %s word pieces.\n"
            .formatted(
                decimal(baseline.seconds() / product.seconds(), 1),
                baseline.sampledPieces(),
                baseline.pieces());
  }

  private void addSpeed(TextTable table, String system, double seconds) {
    table.add(system, decimal(seconds, 1), Math.round(workload.words() / seconds));
  }

  private String costs() {
    TextTable table =
        new TextTable("One paragraph, start to exit", decimal(startSeconds, 2) + " s");
    table.add("CPU time", decimal(product.cpuSeconds(), 1) + " s");
    long peak = product.peakBytes();
    table.add("Peak resident memory", peak == 0 ? "known on Linux only" : peak / 1_000_000 + " MB");
    return table.toString();
  }

  private String stages() {
    long total = workload.stageMillis().values().stream().mapToLong(Long::longValue).sum();
    TextTable table = new TextTable("Stage", "Seconds", "Share");
    workload
        .stageMillis()
        .forEach(
            (stage, millis) ->
                table.add(
                    stage,
                    decimal(millis / 1e3, 2),
                    decimal(100.0 * millis / Math.max(1, total), 1) + "%"));
    return table.toString();
  }
}
