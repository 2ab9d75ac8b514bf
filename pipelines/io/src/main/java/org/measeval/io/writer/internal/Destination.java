package org.measeval.io.writer.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.measeval.io.writer.Format;

/** Where a run's results go: to a stream, to a main file with others beside it, or to a folder. */
public final class Destination {
  /** Ends the name of the second CSV file, which holds the symbol definitions. */
  public static final String SYMBOLS_SUFFIX = "-symbols.csv";

  /** Ends the name of the folder that holds the pages of a large report. */
  public static final String PAGES_SUFFIX = "-papers";

  private final Writer stream;
  private final @Nullable Path folder;
  private final @Nullable Path mainFile;

  private Destination(Writer stream, @Nullable Path folder, @Nullable Path mainFile) {
    this.stream = stream;
    this.folder = folder;
    this.mainFile = mainFile;
  }

  /**
   * Interprets the user's location, where none or {@code -} is the stream, and makes its folder.
   */
  public static Destination of(Format format, @Nullable String location, Writer stream)
      throws IOException {
    if (location == null || location.equals("-")) {
      if (format == Format.BRAT) {
        throw new IOException(
            "The brat format has two files for a document. Give an output folder.");
      }
      return new Destination(stream, null, null);
    }
    Path path = Path.of(location);
    String defaultName = mainFileName(format);
    if (defaultName == null) {
      return new Destination(stream, createFolder(path), null);
    }
    if (PendingFile.isStream(path)) {
      return new Destination(stream, null, path);
    }
    boolean reportFolder =
        format == Format.HTML && !Files.exists(path) && !name(path).contains(".");
    if (Files.isDirectory(path) || location.endsWith("/") || reportFolder) {
      return new Destination(stream, createFolder(path), path.resolve(defaultName));
    }
    Path parent = Objects.requireNonNullElse(path.getParent(), Path.of("."));
    return new Destination(stream, createFolder(parent), path);
  }

  /** The folder that files are written in; null if results go to a stream. */
  public @Nullable Path folder() {
    return folder;
  }

  /** The file that gathers all documents; null if the format has none, or it is standard output. */
  public @Nullable Path mainFile() {
    return mainFile;
  }

  /** Whether a format writes files named after its inputs, rather than one for all. */
  public static boolean isFilePerInput(Format format) {
    return mainFileName(format) == null;
  }

  /** Writes files, each whole or not at all. A stream takes the first file alone. */
  public synchronized void writeFiles(List<Rendering.File> files) throws IOException {
    if (folder == null) {
      PendingFile.on(stream).write(files.isEmpty() ? "" : files.get(0).content());
      return;
    }
    for (Rendering.File file : files) {
      Path path = folder.resolve(file.name());
      // A file that all documents share, such as the type system, is written once.
      if (!holds(path, file.content().getBytes(UTF_8))) {
        Files.createDirectories(path.resolveSibling("."));
        try (PendingFile pending = PendingFile.at(path)) {
          pending.write(file.content());
          pending.commit();
        }
      }
    }
  }

  /** The name of the main file without its extension, and then a suffix; null for a stream. */
  public @Nullable String besideMain(String suffix) {
    return folder == null || mainFile == null
        ? null
        : name(mainFile).replaceFirst("(?<=.)\\.[^.]*$", "") + suffix;
  }

  PendingFile openMain() throws IOException {
    return mainFile == null ? PendingFile.on(stream) : PendingFile.at(mainFile);
  }

  /** Opens a file beside the main one. A stream has no place for it. */
  PendingFile openBeside(String suffix) throws IOException {
    String name = besideMain(suffix);
    return folder == null || name == null
        ? PendingFile.on(Writer.nullWriter())
        : PendingFile.at(folder.resolve(name));
  }

  static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  private static boolean holds(Path path, byte[] content) throws IOException {
    return Files.isRegularFile(path)
        && Files.size(path) == content.length
        && Arrays.equals(Files.readAllBytes(path), content);
  }

  private static Path createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!Files.isWritable(folder)) {
      throw new IOException(folder + ": permission denied. Choose another place for the output.");
    }
    return folder;
  }

  private static @Nullable String mainFileName(Format format) {
    return switch (format) {
      case TABLE -> "results.txt";
      case JSONL -> "results.jsonl";
      case CSV -> "results.csv";
      case HTML -> "index.html";
      case XMI, BRAT, MEASEVAL, TEXT, SYMLINK -> null;
    };
  }
}
