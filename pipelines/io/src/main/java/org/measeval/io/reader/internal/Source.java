package org.measeval.io.reader.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.TextDecoder;

/**
 * The bytes of one file, which can be read more than once.
 *
 * @param name what the user calls it
 * @param file where it is, unless it came from a stream or from memory
 * @param content opens the same bytes each time
 * @param encoding the user's choice of encoding, or null to detect it
 */
record Source(
    String name, @Nullable Path file, IOSupplier<InputStream> content, @Nullable Charset encoding) {
  private static final String GZIP = ".gz";

  static Source of(String name, Path file, @Nullable Charset encoding) {
    return new Source(name, file, () -> Files.newInputStream(file), encoding);
  }

  static Source of(String name, IOSupplier<InputStream> content) {
    return new Source(name, null, content, null);
  }

  /** The extension in lower case, under that of gzip; empty if there is none. */
  String extension() {
    String lower = name.toLowerCase(Locale.ROOT);
    String plain = isCompressed() ? lower.substring(0, lower.length() - GZIP.length()) : lower;
    int dot = plain.lastIndexOf('.');
    return dot > Math.max(plain.lastIndexOf('/'), plain.lastIndexOf('\\'))
        ? plain.substring(dot + 1)
        : "";
  }

  InputStream open() throws IOException {
    InputStream in = content.get();
    try {
      return isCompressed() ? new GZIPInputStream(in) : in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  byte[] head(int length) throws IOException {
    try (InputStream in = open()) {
      return in.readNBytes(length);
    }
  }

  byte[] bytes(Limit limit) throws IOException {
    if (file != null) {
      limit.check(Files.size(file));
    }
    byte[] bytes = head(limit.maximum() + 1);
    limit.check(bytes.length);
    return bytes;
  }

  String text() throws IOException {
    return TextDecoder.decode(bytes(Limit.TEXT_BYTES), encoding);
  }

  /** A PDF is mostly images, which stay on disk where they can. */
  RandomAccessRead pdf() throws IOException {
    if (file == null || isCompressed()) {
      return new RandomAccessReadBuffer(bytes(Limit.PDF_BYTES));
    }
    Limit.PDF_BYTES.check(Files.size(file));
    return new RandomAccessReadBufferedFile(file);
  }

  private boolean isCompressed() {
    return name.toLowerCase(Locale.ROOT).endsWith(GZIP);
  }
}
