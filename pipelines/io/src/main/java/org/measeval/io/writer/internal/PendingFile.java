package org.measeval.io.writer.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Text on its way to a file, which appears whole on {@link #commit} or not at all. */
final class PendingFile implements Closeable {
  private final String name;
  private final Writer writer;
  private final Closeable onCommit;
  private final Closeable onClose;

  private PendingFile(String name, Writer writer, Closeable onCommit, Closeable onClose) {
    this.name = name;
    this.writer = writer;
    this.onCommit = onCommit;
    this.onClose = onClose;
  }

  /** Text for a stream that someone else closes. Each piece shows at once. */
  static PendingFile on(Writer stream) {
    return new PendingFile("standard output", stream, () -> {}, () -> {});
  }

  static PendingFile at(Path path) throws IOException {
    if (isStream(path)) {
      Writer device = new OutputStreamWriter(Files.newOutputStream(path), UTF_8);
      return new PendingFile(path.toString(), device, () -> {}, device);
    }
    Path target = Files.exists(path) ? path.toRealPath() : path;
    // The name is fixed, so that the next run clears away what a killed one left.
    Path temporary = target.resolveSibling("." + target.getFileName() + ".part");
    FileOutputStream bytes = new FileOutputStream(temporary.toFile());
    return new PendingFile(
        path.toString(),
        new OutputStreamWriter(bytes, UTF_8),
        () -> {
          bytes.getFD().sync();
          bytes.close();
          Files.move(temporary, target, ATOMIC_MOVE);
        },
        () -> {
          bytes.close();
          Files.deleteIfExists(temporary);
        });
  }

  /** Whether the path is a device or a pipe, which must be written to and never replaced. */
  static boolean isStream(Path path) {
    return path.startsWith("/dev/fd")
        || path.equals(Path.of("/dev/stdout"))
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  void write(String text) throws IOException {
    try {
      writer.write(text);
      writer.flush();
    } catch (IOException e) {
      throw new IOException("Cannot write to " + name + ": " + e.getMessage(), e);
    }
  }

  void commit() throws IOException {
    onCommit.close();
  }

  @Override
  public void close() throws IOException {
    onClose.close();
  }
}
