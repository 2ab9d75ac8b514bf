package org.measeval.cli;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.writer.Format;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.DocumentName;

/** Keeps the finished documents of a run until its output is whole, so that it can be resumed. */
interface Journal extends Closeable {

  /** Opens the journal beside the output. A run to a stream keeps none. */
  static Journal open(
      Destination destination, Format format, String settings, boolean resume, PrintWriter err)
      throws IOException {
    Path folder = destination.folder();
    if (folder == null) {
      return new Journal() {};
    }
    Path main = destination.mainFile();
    String owner =
        main == null ? format.name().toLowerCase(Locale.ROOT) : String.valueOf(main.getFileName());
    Path path = folder.resolve("." + owner + ".journal");
    String version = Main.class.getPackage().getImplementationVersion();
    JournalFile journal = new JournalFile(path, folder);
    try {
      err.print(journal.start(version + " " + format + " " + settings, resume));
      err.flush();
      return journal;
    } catch (IOException | UsageException e) {
      journal.close();
      throw e;
    }
  }

  /** What identifies an input in its present state; null for one that cannot be known again. */
  static @Nullable String key(Input input, DocumentName name) {
    Path path = input.file();
    if (path == null || !Files.isRegularFile(path)) {
      return null;
    }
    File file = path.toAbsolutePath().toFile();
    return "%s|%s|%s|%s|%s"
        .formatted(file, file.length(), file.lastModified(), name.name(), name.stem());
  }

  /** The outcome that an earlier run reached, if its files are still there. Thread-safe. */
  default @Nullable Outcome find(@Nullable String key) throws IOException {
    return null;
  }

  /** Keeps an outcome. A failure is not kept, so that the next run tries again. Thread-safe. */
  default void add(@Nullable String key, Outcome outcome) throws IOException {}

  /** Deletes the journal of a run that has ended. */
  default void discard() throws IOException {}

  @Override
  default void close() throws IOException {}
}
