package org.measeval.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.spark.util.SerializableConfiguration;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;

/** Lists files on the driver, and opens them on the executors. */
final class PaperFiles implements Serializable {
  private static final long serialVersionUID = 1L;

  /** A scheme has at least two letters, unlike a Windows drive. */
  private static final Pattern URI = Pattern.compile("[a-z][a-z0-9+.-]+:/");

  private final SerializableConfiguration hadoop;

  PaperFiles(Configuration hadoop) {
    this.hadoop = new SerializableConfiguration(hadoop);
  }

  /** The files that hold documents. Plain paths are walked as the command line walks them. */
  List<String> list(List<String> locations) throws IOException {
    Set<String> files = new LinkedHashSet<>();
    List<String> paths = locations.stream().filter(location -> !isUri(location)).toList();
    for (Input input : Inputs.of(paths, InputStream.nullInputStream())) {
      files.add(input.file() == null ? input.name() : input.file().toString());
    }
    for (String location : locations) {
      if (isUri(location)) {
        addStored(new Path(location), files);
      }
    }
    if (files.isEmpty()) {
      throw new IOException("There is no document in " + locations + ". Check the paths.");
    }
    return List.copyOf(files);
  }

  /** The documents in one of the listed files. */
  Stream<Input> documents(String file) {
    Iterable<Input> inputs =
        isUri(file)
            ? Inputs.of(file, () -> open(new Path(file)))
            : Inputs.of(List.of(file), InputStream.nullInputStream());
    return StreamSupport.stream(inputs.spliterator(), false);
  }

  private InputStream open(Path file) throws IOException {
    return file.getFileSystem(hadoop.value()).open(file);
  }

  private void addStored(Path root, Set<String> files) throws IOException {
    RemoteIterator<LocatedFileStatus> stored =
        root.getFileSystem(hadoop.value()).listFiles(root, true);
    while (stored.hasNext()) {
      Path file = stored.next().getPath();
      if (!file.getName().startsWith(".") && !file.getName().startsWith("_")) {
        files.add(file.toString());
      }
    }
  }

  private static boolean isUri(String location) {
    return URI.matcher(location).lookingAt();
  }
}
