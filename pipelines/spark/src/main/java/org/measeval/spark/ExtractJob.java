package org.measeval.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The entry point for {@code spark-submit}. */
@Command(
    name = "measeval-spark",
    description = "Extracts measurements and symbol definitions from papers to Parquet.",
    sortOptions = false)
public final class ExtractJob {
  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A file or folder: path or URI.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "A new folder for the tables 'documents' and 'failures'.")
  private String output;

  @Option(names = "--texts", description = "The inputs are Parquet tables of id and text.")
  private boolean texts;

  @Option(names = "--task", paramLabel = "TASK", description = "all, measurements or symbols.")
  private Task task = Task.ALL;

  @Option(names = "--measurement-model", paramLabel = "DIR", description = "Another bundle.")
  private @Nullable String measurementModel;

  @Option(names = "--symbol-model", paramLabel = "DIR", description = "Another bundle.")
  private @Nullable String symbolModel;

  @Option(
      names = "--min-confidence",
      paramLabel = "P",
      description = "Leave out what is less sure.")
  private double minConfidence;

  @Option(names = "--top-k", paramLabel = "N", description = "The candidate spans per window.")
  private @Nullable Integer topK;

  @Option(names = "--units", paramLabel = "FILE", description = "A file of further units.")
  private @Nullable Path units;

  private ExtractJob() {}

  /** Runs the job. It fails by throwing, as cluster managers expect. */
  public static void main(String[] args) throws IOException {
    ExtractJob job = new ExtractJob();
    CommandLine line =
        new CommandLine(job).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    try {
      line.parseArgs(args);
    } catch (ParameterException wrong) {
      throw new IllegalArgumentException(wrong.getMessage() + "\n" + line.getUsageMessage(), wrong);
    }
    job.run();
  }

  private void run() throws IOException {
    SparkExtractor extractor = SparkExtractor.create(task, options());
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      SparkExtractor.write(
          texts ? extractor.fromTexts(readTexts(spark)) : extractor.fromFiles(spark, inputs),
          output);
      long failures = spark.read().parquet(output + "/failures").count();
      System.err.printf("Results are in %s/documents. Failed inputs: %s.%n", output, failures);
    }
  }

  // Spark sizes partitions by their bytes, and one such partition would keep a core busy for hours.
  private Dataset<Row> readTexts(SparkSession spark) {
    Dataset<Row> table = spark.read().parquet(inputs.toArray(String[]::new));
    return table.repartition(SparkExtractor.tasks(spark, table.count()));
  }

  private PipelineOptions options() {
    PipelineOptions options = PipelineOptions.defaults().withMinConfidence(minConfidence);
    options = measurementModel == null ? options : options.withMeasurementModel(measurementModel);
    options = symbolModel == null ? options : options.withSymbolModel(symbolModel);
    options = topK == null ? options : options.withTopK(topK);
    return units == null ? options : options.withUnitsFile(units);
  }
}
