package org.measeval.evaluation.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.measeval.engines.internal.model.Manifest;
import org.measeval.engines.internal.model.WordPieces;

/** One training run: Java writes the instances, Python fits and exports, Java packs the bundle. */
public final class TrainingRun {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String TRAINER = "measeval_training";
  private static final String JOB = "job.json";
  private static final String TRAINING_DATA = "trainingData";

  private final TrainingTask task;
  private final TrainingRequest request;
  private final Consumer<String> progress;
  private final Map<String, Double> settings = new TreeMap<>();

  /** Checks the request's settings against the task's. */
  public TrainingRun(TrainingTask task, TrainingRequest request, Consumer<String> progress) {
    this.task = task;
    this.request = request;
    this.progress = progress;
    settings.putAll(task.trainingSettings());
    settings.putAll(task.decodingSettings());
    request.settings().forEach(this::override);
  }

  /** Trains, or goes on from the checkpoint of the same request, and writes the bundle. */
  public void run() throws IOException, UIMAException {
    checkPaths();
    PythonEnvironment python = PythonEnvironment.prepare(progress);
    Path work = Files.createDirectories(request.work());
    Path tokenizer = work.resolve(WordPieces.FILE);
    python.run(TRAINER, List.of("tokenizer", request.encoder(), tokenizer.toString()), progress);

    Map<String, byte[]> files = new TreeMap<>();
    byte[] tokenizerJson = Files.readAllBytes(tokenizer);
    files.put(WordPieces.FILE, tokenizerJson);
    Path instances = work.resolve("instances.jsonl");
    try (WordPieces vocabulary = new WordPieces(tokenizerJson);
        BufferedWriter lines = Files.newBufferedWriter(instances, UTF_8)) {
      files.putAll(task.prepare(request, settings, vocabulary, it -> save(it, lines), progress));
    }
    writeJob(instances);
    python.run(TRAINER, List.of("train", work.toString()), progress);

    try (Stream<Path> graphs =
        Files.list(work.resolve(request.fullPrecision() ? "fp32" : "int8"))) {
      for (Path graph : graphs.toList()) {
        files.put(graph.getFileName().toString(), Files.readAllBytes(graph));
      }
    }
    writeBundle(files);
    progress.accept("The bundle is in " + request.output() + ". Use it with --model.");
  }

  private void override(String name, Double value) {
    if (settings.replace(name, value) == null) {
      throw new IllegalArgumentException(
          "There is no setting '%s' for %s. Choose from: %s."
              .formatted(name, task.name(), String.join(", ", settings.keySet())));
    }
    if (!Double.isFinite(value) || (value < 0 && task.trainingSettings().containsKey(name))) {
      throw new IllegalArgumentException(
          "The setting %s cannot be %s. Give a number that is not negative."
              .formatted(name, value));
    }
  }

  /** Finds the faults that need no Python before minutes go into setting it up. */
  private void checkPaths() throws IOException {
    List<Path> needed = new ArrayList<>(request.corpora());
    needed.addAll(request.unlabelled());
    if (request.startFrom() != null) {
      needed.add(checkpointIn(request.startFrom()));
    }
    for (Path path : needed) {
      if (!Files.exists(path)) {
        throw new IOException(path + " does not exist. Check the path.");
      }
    }
    request.teachers().forEach(teacher -> Manifest.of(teacher.toString()));
    Files.createDirectories(request.output());
  }

  private static void save(Object instance, BufferedWriter lines) {
    try {
      lines.write(JSON.writeValueAsString(instance));
      lines.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void writeJob(Path instances) throws IOException {
    Map<String, Object> job = new TreeMap<>();
    job.put("task", task.name());
    job.put("encoder", request.encoder());
    job.put("settings", settingsNamedIn(task.trainingSettings()));
    job.put("instances", Manifest.checksum(Files.readAllBytes(instances)));
    if (request.startFrom() != null) {
      job.put("initialWeights", checkpointIn(request.startFrom()).toAbsolutePath().toString());
    }
    // All of the above shapes the weights, so a checkpoint is of use only if none of it changed.
    job.put("fingerprint", Manifest.checksum(JSON.writeValueAsBytes(job)));
    job.put("threads", request.threads());
    job.put(TRAINING_DATA, trainingData());
    Files.write(request.work().resolve(JOB), JSON.writeValueAsBytes(job));
  }

  private void writeBundle(Map<String, byte[]> files) throws IOException {
    Map<String, String> checksums = new TreeMap<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Files.write(request.output().resolve(file.getKey()), file.getValue());
      checksums.put(file.getKey(), Manifest.checksum(file.getValue()));
    }
    Manifest manifest =
        new Manifest(
            task.name(),
            Files.isDirectory(Path.of(request.encoder()))
                ? shortName(Path.of(request.encoder()))
                : request.encoder(),
            trainingData(),
            task.labels(),
            settingsNamedIn(task.decodingSettings()),
            checksums);
    Files.write(request.output().resolve(Manifest.FILE), manifest.toBytes());
  }

  private List<String> trainingData() throws IOException {
    Set<String> data = new LinkedHashSet<>();
    request.corpora().forEach(corpus -> data.add(shortName(corpus)));
    request.unlabelled().stream()
        .map(path -> Files.isDirectory(path) ? path : path.toAbsolutePath().resolve(".."))
        .distinct()
        .forEach(folder -> data.add("model-labelled text from " + shortName(folder)));
    for (Path teacher : request.teachers()) {
      Manifest manifest = Manifest.of(teacher.toString());
      data.add("teacher: %s on %s".formatted(manifest.encoder(), manifest.trainingData()));
    }
    if (request.startFrom() != null) {
      data.add("weights of the run " + request.startFrom().getFileName());
      Path earlier = request.startFrom().resolve(JOB);
      if (Files.exists(earlier)) {
        JSON.readTree(earlier.toFile()).path(TRAINING_DATA).forEach(it -> data.add(it.asText()));
      }
    }
    return List.copyOf(data);
  }

  private Map<String, Double> settingsNamedIn(Map<String, Double> defaults) {
    Map<String, Double> chosen = new TreeMap<>(settings);
    chosen.keySet().retainAll(defaults.keySet());
    return chosen;
  }

  private static Path checkpointIn(Path work) {
    return work.resolve("checkpoint.pt");
  }

  /** Bundles get passed around, so they name data by its last two folders and no more. */
  private static String shortName(Path path) {
    Path full = path.toAbsolutePath().normalize();
    int count = full.getNameCount();
    return count == 0 ? "/" : full.subpath(Math.max(0, count - 2), count).toString();
  }
}
