package org.measeval.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.pipelines.MeasEvalPipelines;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;
import org.xml.sax.SAXException;

/**
 * Extracts measurements and symbols on a Spark cluster, with the aggregate of the command line.
 *
 * <p>A result table has a row for each document. Its columns are the keys of the {@code jsonl}
 * format, with numbers as doubles, and {@code json}, that format's line with the exact digits. A
 * document that fails has a row with {@code error} set, and costs only itself.
 */
public final class SparkExtractor {
  /** Papers differ much in length, and small tasks even that out. */
  private static final int TASKS_PER_CORE = 4;

  private static final int DOCUMENTS_PER_TASK = 50;
  private static final int MOST_TASKS = 20_000;

  private final ExecutorPipeline pipeline;

  private SparkExtractor(ExecutorPipeline pipeline) {
    this.pipeline = pipeline;
  }

  /**
   * Describes the work. The executors load the models, so paths in the options are theirs. Spark
   * runs a task on each core, so the models use one thread, whatever the options say.
   */
  public static SparkExtractor create(Task task, PipelineOptions options) {
    StringWriter xml = new StringWriter();
    try {
      MeasEvalPipelines.of(task, options.withThreads(1)).toXML(xml);
    } catch (ResourceInitializationException | SAXException | IOException e) {
      throw new IllegalStateException("Cannot describe the pipeline", e);
    }
    return new SparkExtractor(new ExecutorPipeline(xml.toString(), task));
  }

  /** The results for a table with the columns "id" and "text", in its partitions. */
  public Dataset<Row> fromTexts(Dataset<Row> texts) {
    ExecutorPipeline shipped = pipeline;
    MapFunction<Row, String> extract =
        row -> shipped.line(new TextInput(String.valueOf(row.getString(0)), row.getString(1)));
    return table(
        texts
            .select(col("id").cast("string"), col("text").cast("string"))
            .map(extract, Encoders.STRING()));
  }

  /**
   * The results for files and folders, in any format that the command line reads.
   *
   * @param locations plain paths, which every node must see alike, or URIs of a Hadoop file system
   * @throws IOException if a URI cannot be listed, or no location holds a document
   */
  public Dataset<Row> fromFiles(SparkSession spark, List<String> locations) throws IOException {
    PaperFiles papers = new PaperFiles(spark.sparkContext().hadoopConfiguration());
    List<String> files = papers.list(locations);
    ExecutorPipeline shipped = pipeline;
    FlatMapFunction<String, String> extract =
        file -> papers.documents(file).map(shipped::line).iterator();
    return table(
        spark
            .createDataset(files, Encoders.STRING())
            .repartition(tasks(spark, files.size()))
            .flatMap(extract, Encoders.STRING()));
  }

  /** Writes results as the Parquet tables {@code documents} and {@code failures} in a folder. */
  public static void write(Dataset<Row> results, String folder) {
    // Without this, each of the two tables would run the models.
    results.persist(StorageLevel.DISK_ONLY());
    try {
      results.where(col("error").isNull()).drop("error").write().parquet(folder + "/documents");
      results
          .where(col("error").isNotNull())
          .select("document", "error")
          .write()
          .parquet(folder + "/failures");
    } finally {
      results.unpersist();
    }
  }

  /** Enough tasks to keep the cluster busy to the end, and to lose little with a failed one. */
  static int tasks(SparkSession spark, long documents) {
    int least = TASKS_PER_CORE * spark.sparkContext().defaultParallelism();
    long wanted = Math.max(least, Math.min(documents / DOCUMENTS_PER_TASK, MOST_TASKS));
    return (int) Math.max(1, Math.min(wanted, documents));
  }

  private static Dataset<Row> table(Dataset<String> lines) {
    return lines
        .toDF("json")
        .withColumn("result", from_json(col("json"), ResultSchema.DOCUMENT))
        .select("result.*", "json");
  }
}
