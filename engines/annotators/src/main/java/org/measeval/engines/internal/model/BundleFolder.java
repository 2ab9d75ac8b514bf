package org.measeval.engines.internal.model;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a bundle's files lie: on disk or on the class path, and never across a network. */
final class BundleFolder {
  private static final String CLASSPATH = "classpath:";

  private final String name;
  private final @Nullable Path directory;

  private BundleFolder(String name, @Nullable Path directory) {
    this.name = name;
    this.directory = directory;
  }

  static BundleFolder at(String location) {
    BundleFolder folder;
    if (location.startsWith(CLASSPATH)) {
      String resource = location.substring(CLASSPATH.length()).replaceAll("^/|/$", "");
      folder = new BundleFolder(CLASSPATH + resource, null);
    } else {
      Path directory = path(location);
      folder = new BundleFolder(directory.toString(), directory);
    }
    if (!folder.has(Manifest.FILE)) {
      throw new ModelException(
          "There is no model bundle at %s: it has no %s. %s"
              .formatted(
                  folder,
                  Manifest.FILE,
                  folder.directory == null
                      ? "Put measeval-models-en, or the jar with your own bundle, on the class path."
                      : "Give the folder that 'measeval train' wrote."));
    }
    return folder;
  }

  boolean has(String file) {
    return directory != null
        ? Files.isRegularFile(directory.resolve(file))
        : resource(file) != null;
  }

  byte[] read(String file) {
    try {
      if (directory != null && has(file)) {
        return Files.readAllBytes(directory.resolve(file));
      }
      URL resource = directory == null ? resource(file) : null;
      if (resource == null) {
        throw damaged(file + " is missing");
      }
      try (InputStream in = resource.openStream()) {
        return in.readAllBytes();
      }
    } catch (IOException e) {
      throw new ModelException(
          "Cannot read %s of the model bundle %s (%s). Check the file's permissions."
              .formatted(file, this, e),
          e);
    }
  }

  ModelException damaged(String fault) {
    return new ModelException(
        "The model bundle %s is damaged: %s. Copy it again from its source, or train it again."
            .formatted(this, fault));
  }

  @Override
  public String toString() {
    return name;
  }

  private static Path path(String location) {
    try {
      Path path = location.startsWith("file:") ? Path.of(URI.create(location)) : Path.of(location);
      return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    } catch (IllegalArgumentException | IOException e) {
      throw new ModelException(
          "The model location %s is not a usable path. Give a folder or a classpath: location."
              .formatted(location),
          e);
    }
  }

  private @Nullable URL resource(String file) {
    String path = name.substring(CLASSPATH.length()) + "/" + file;
    URL own = BundleFolder.class.getResource("/" + path);
    // In Spark and in application servers, only the thread's loader sees the user's jars.
    ClassLoader host = Thread.currentThread().getContextClassLoader();
    return own != null || host == null ? own : host.getResource(path);
  }
}
