package org.measeval.engines.internal.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a bundle says about itself.
 *
 * @param task measurements or symbols
 * @param encoder the base encoder that was fine-tuned
 * @param trainingData what the model learned from
 * @param labels what the graphs' outputs stand for
 * @param settings thresholds and other numbers that decoding needs
 * @param checksums the SHA-256 of every other file in the bundle, by name
 */
public record Manifest(
    String task,
    String encoder,
    List<String> trainingData,
    List<String> labels,
    Map<String, Double> settings,
    Map<String, String> checksums) {

  /** The manifest's name within a bundle. */
  public static final String FILE = "manifest.json";

  /** The newest bundle format that this release reads, and the one that it writes. */
  public static final int FORMAT_VERSION = 1;

  private static final ObjectMapper JSON = new ObjectMapper();

  /** Reads the manifest of the bundle at a path or {@code classpath:} location. */
  public static Manifest of(String location) {
    return read(BundleFolder.at(location));
  }

  /** The checksum by which a manifest knows a file. */
  public static String checksum(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** The content of the manifest's file. */
  public byte[] toBytes() throws JsonProcessingException {
    ObjectNode root = JSON.createObjectNode().put("formatVersion", FORMAT_VERSION);
    root.put("task", task).put("encoder", encoder);
    trainingData.forEach(root.putArray("trainingData")::add);
    labels.forEach(root.putArray("labels")::add);
    root.putPOJO("settings", new TreeMap<>(settings));
    root.putPOJO("checksums", new TreeMap<>(checksums));
    return (JSON.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n")
        .getBytes(StandardCharsets.UTF_8);
  }

  static Manifest read(BundleFolder folder) {
    JsonNode root;
    try {
      root = JSON.readTree(folder.read(FILE));
    } catch (IOException e) {
      throw folder.damaged(FILE + " is not valid JSON");
    }
    int version = root.path("formatVersion").asInt();
    if (version > FORMAT_VERSION) {
      throw new ModelException(
          ("The model bundle %s has format version %d, and this release reads up to version %d."
                  + " Upgrade MeasEval, or train the bundle again with this release.")
              .formatted(folder, version, FORMAT_VERSION));
    }
    if (version < 1 || !root.path("task").isTextual() || !root.path("checksums").isObject()) {
      throw folder.damaged(FILE + " lacks its formatVersion, task or checksums");
    }
    Map<String, Double> settings = new TreeMap<>();
    for (Map.Entry<String, JsonNode> setting : root.path("settings").properties()) {
      if (!setting.getValue().isNumber()) {
        throw folder.damaged("the setting %s is not a number".formatted(setting.getKey()));
      }
      settings.put(setting.getKey(), setting.getValue().asDouble());
    }
    Map<String, String> checksums = new TreeMap<>();
    root.path("checksums")
        .properties()
        .forEach(file -> checksums.put(file.getKey(), file.getValue().asText()));
    return new Manifest(
        root.path("task").asText(),
        root.path("encoder").asText(),
        strings(root.path("trainingData")),
        strings(root.path("labels")),
        settings,
        checksums);
  }

  private static List<String> strings(JsonNode array) {
    List<String> strings = new ArrayList<>();
    array.forEach(item -> strings.add(item.asText()));
    return strings;
  }
}
