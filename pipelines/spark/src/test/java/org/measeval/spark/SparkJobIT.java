package org.measeval.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.measeval.pipelines.PipelineOptions;
import org.measeval.pipelines.Task;

/** Runs the job's jar on two executors, each a JVM of its own on the loopback address. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class SparkJobIT {
  private static final String LOOPBACK = "127.0.0.1";
  private static final List<Jvm> EXECUTORS = new ArrayList<>();
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir private static Path folder;
  private static SparkSession spark;
  private static Path papers;
  private static List<String> commandLineResults;

  private final SparkExtractor extractor =
      SparkExtractor.create(Task.ALL, PipelineOptions.defaults());

  @BeforeAll
  static void start() throws IOException, InterruptedException {
    writePapers();
    Path expected = folder.resolve("expected.jsonl");
    String main = "org.measeval.cli.Main";
    Jvm.ofProduct(folder, main, "extract", papers.toString(), "--output=" + expected).awaitExit(1);
    commandLineResults = Files.readAllLines(expected);
    startCluster();
  }

  @AfterAll
  static void stop() throws InterruptedException {
    if (spark != null) {
      spark.stop();
    }
    for (Jvm executor : EXECUTORS) {
      executor.process().destroyForcibly().waitFor();
    }
  }

  @Test
  @Order(1)
  void givesTheCommandLinesResultsWithOneModelLoadOnEachExecutor() throws IOException {
    Path output = folder.resolve("cluster");
    SparkExtractor.write(extractor.fromFiles(spark, List.of(papers.toString())), output.toString());

    assertCommandLineResults(output);
    for (Jvm executor : EXECUTORS) {
      assertThat(Files.readString(executor.log())).containsOnlyOnce("Loading the MeasEval models");
    }
  }

  @Test
  void typedColumnsHoldAllThatTheJsonDoes() throws IOException {
    for (String line :
        extractor.fromFiles(spark, List.of(papers.toString())).toJSON().collectAsList()) {
      ObjectNode columns = JSON.readValue(line, ObjectNode.class);
      JsonNode json = JSON.readTree(columns.remove("json").textValue());

      assertThat(columns.equals(SparkJobIT::compareLeaves, json)).as(line).isTrue();
    }
  }

  @Test
  void readsTablesOfTexts() {
    Dataset<Row> texts =
        spark.createDataFrame(
            List.of(RowFactory.create(1, "The rod is 25 mm long."), RowFactory.create(2, null)),
            StructType.fromDDL("id INT, text STRING"));

    List<Row> rows =
        extractor
            .fromTexts(texts)
            .selectExpr("document", "measurements[0].text", "error")
            .collectAsList();

    assertThat(rows)
        .containsExactly(
            RowFactory.create("1", "25 mm", null),
            RowFactory.create("2", null, "2: its text is null. Fill it in, or drop the row."));
  }

  @Test
  void readsHadoopFileSystems() throws IOException {
    String uri = "file:" + papers.resolve("rod 1.txt");

    assertThat(
            extractor
                .fromFiles(spark, List.of(uri))
                .selectExpr("document", "measurements[0].text")
                .collectAsList())
        .containsExactly(RowFactory.create(uri, "15 mm"));
  }

  @Test
  void failsTheWholeJobForMissingModels() {
    SparkExtractor broken =
        SparkExtractor.create(
            Task.MEASUREMENTS, PipelineOptions.defaults().withMeasurementModel("no-such-bundle"));

    assertThatException()
        .isThrownBy(() -> broken.fromFiles(spark, List.of(papers.toString())).collectAsList())
        .withMessageContaining("no-such-bundle");
  }

  @Test
  void runsThroughSparkSubmit() throws IOException, InterruptedException {
    Path output = folder.resolve("submitted");
    Jvm.ofSpark(
            folder.resolve("driver"),
            "-Dspark.ui.enabled=false",
            "-Dspark.driver.host=" + LOOPBACK,
            "org.apache.spark.deploy.SparkSubmit",
            "--master=local[2]",
            Jvm.JOB_JAR,
            papers.toString(),
            "--output=" + output)
        .awaitExit(0);

    assertCommandLineResults(output);
  }

  private static void assertCommandLineResults(Path output) throws IOException {
    Dataset<Row> documents = spark.read().parquet(output + "/documents");
    List<Row> failures = spark.read().parquet(output + "/failures").collectAsList();
    JsonNode failure = JSON.readTree(commandLineResults.get(0));

    assertThat(documents.select("json").as(Encoders.STRING()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(commandLineResults.stream().skip(1).toList());
    assertThat(documents.where("size(measurements) > 0").count()).isGreaterThan(6);
    assertThat(documents.where("size(symbols) > 0").count()).isPositive();
    assertThat(failures)
        .containsExactly(
            RowFactory.create(failure.get("document").asText(), failure.get("error").asText()));
  }

  private static int compareLeaves(JsonNode one, JsonNode other) {
    if (one.isNumber() && other.isNumber()) {
      return Double.compare(one.doubleValue(), other.doubleValue());
    }
    return one.equals(other) ? 0 : 1;
  }

  private static void writePapers() throws IOException {
    papers = Files.createDirectory(folder.resolve("papers"));
    Files.writeString(papers.resolve("damaged.pdf"), "%PDF-1.7\nThe download stopped here");
    for (String example : List.of("settling.tex", "thin-films.txt")) {
      Path source = Path.of(System.getProperty("measeval.root"), "examples", example);
      Files.copy(source, papers.resolve(example));
    }
    for (int i = 1; i <= 4; i++) {
      Files.writeString(papers.resolve("rod " + i + ".txt"), "The rod is " + i + "5 mm long.");
    }
    Files.writeString(
        papers.resolve("main.tex"),
        "\\documentclass{article}\n\\begin{document}\n\\input{part}\n\\end{document}\n");
    Files.writeString(papers.resolve("part.tex"), "The beam has a mass of 12 kg.\n");
    Files.writeString(
        papers.resolve("records.jsonl"),
        """
        {"id": "a", "text": "The water had a temperature of 20 °C."}
        {"id": "b", "text": "No quantity."}
        """);
  }

  private static void startCluster() throws IOException, InterruptedException {
    spark =
        SparkSession.builder()
            .master(BareClusterManager.MASTER)
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", LOOPBACK)
            .config("spark.jars", Jvm.JOB_JAR)
            .config("spark.task.maxFailures", 1)
            .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .getOrCreate();
    String driver = LOOPBACK + ":" + spark.conf().get("spark.driver.port");
    for (String id : List.of("1", "2")) {
      String command =
          ("org.apache.spark.executor.CoarseGrainedExecutorBackend --executor-id %s --cores 2"
                  + " --driver-url spark://CoarseGrainedScheduler@%s --hostname %s --app-id %s")
              .formatted(id, driver, LOOPBACK, spark.sparkContext().applicationId());
      EXECUTORS.add(Jvm.ofSpark(folder.resolve("executor-" + id), command.split(" ", -1)));
    }
    // The driver lists itself too.
    while (spark.sparkContext().statusTracker().getExecutorInfos().length <= EXECUTORS.size()) {
      for (Jvm executor : EXECUTORS) {
        assertThat(executor.process().isAlive()).as(Files.readString(executor.log())).isTrue();
      }
      Thread.sleep(200);
    }
  }
}
