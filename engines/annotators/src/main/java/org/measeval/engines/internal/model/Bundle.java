package org.measeval.engines.internal.model;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A trained model for one task. All who open the same bundle in the same way share one instance,
 * and with it the sessions; each closes it once, and the last to do so frees them. Thread-safe.
 */
public final class Bundle implements AutoCloseable {
  /** The manifest is part of the key, so that a bundle trained again in place is loaded anew. */
  private record Key(String folder, Manifest manifest, Execution execution) {}

  private static final Map<Key, Bundle> OPEN = new HashMap<>();

  private final BundleFolder folder;
  private final Key key;
  private final Map<String, Graph> graphs = new HashMap<>();
  private @Nullable WordPieces wordPieces;
  private int users;

  private Bundle(BundleFolder folder, Key key) {
    this.folder = folder;
    this.key = key;
  }

  /**
   * Opens the bundle at a path or a {@code classpath:} location.
   *
   * @throws ModelException if it is missing, damaged, too new or made for another task
   */
  public static Bundle open(String location, String task, Execution execution) {
    BundleFolder folder = BundleFolder.at(location);
    Manifest manifest = Manifest.read(folder);
    if (!manifest.task().equals(task)) {
      throw new ModelException(
          "The model bundle %s is for %s. Give one that was trained with --task %s."
              .formatted(folder, manifest.task(), task));
    }
    for (String file : manifest.checksums().keySet()) {
      if (!folder.has(file)) {
        throw folder.damaged(file + " is missing");
      }
    }
    synchronized (OPEN) {
      Bundle bundle =
          OPEN.computeIfAbsent(
              new Key(folder.toString(), manifest, execution), key -> new Bundle(folder, key));
      bundle.users++;
      return bundle;
    }
  }

  /** Where the default English bundle for a task lies. */
  public static String defaultLocation(String task) {
    return "classpath:org/measeval/models/en/" + task;
  }

  /** What the bundle says about itself. */
  public Manifest manifest() {
    return key.manifest();
  }

  /** One checksum for all the bundle's files. */
  public String checksum() {
    return Manifest.checksum(manifest().checksums().toString().getBytes(StandardCharsets.UTF_8));
  }

  /** A threshold or other number from the manifest. */
  public double setting(String name) {
    Double value = manifest().settings().get(name);
    if (value == null) {
      throw folder.damaged("%s lacks the setting %s".formatted(Manifest.FILE, name));
    }
    return value;
  }

  /** The content of one of the bundle's files, checked against the manifest. */
  public byte[] bytes(String file) {
    byte[] content = folder.read(file);
    if (!Manifest.checksum(content).equals(manifest().checksums().get(file))) {
      throw folder.damaged(file + " does not match its checksum");
    }
    return content;
  }

  /** The session for an ONNX file, which the first call loads. */
  public synchronized Graph graph(String file) {
    return graphs.computeIfAbsent(
        file, name -> new Graph(folder + "/" + name, bytes(name), key.execution()));
  }

  /** The bundle's tokenizer, which the first call loads. */
  public synchronized WordPieces wordPieces() {
    if (wordPieces == null) {
      try {
        wordPieces = new WordPieces(bytes(WordPieces.FILE));
      } catch (IOException e) {
        throw folder.damaged("%s is unusable, as %s".formatted(WordPieces.FILE, e.getMessage()));
      }
    }
    return wordPieces;
  }

  @Override
  public void close() {
    synchronized (OPEN) {
      if (--users > 0) {
        return;
      }
      OPEN.remove(key, this);
    }
    free();
  }

  private synchronized void free() {
    graphs.values().forEach(Graph::close);
    graphs.clear();
    if (wordPieces != null) {
      wordPieces.close();
      wordPieces = null;
    }
  }
}
