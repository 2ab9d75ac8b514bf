package org.measeval.io.corpus.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds and decodes the files of a corpus. */
final class CorpusFiles {
  private CorpusFiles() {}

  /** The path itself if it is a file, or else the folder's files of one kind, sorted by name. */
  static List<Path> list(Path path, String extension) throws IOException {
    if (!Files.exists(path)) {
      throw new CorpusException(path, "there is no such file or folder. Check the path.");
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> files = Files.list(path)) {
      return files.filter(file -> isVisibleFile(file, extension)).sorted().toList();
    }
  }

  /** The named subfolder if it exists, or else the folder itself. */
  static Path subfolderOrSelf(Path folder, String name) {
    return Files.isDirectory(folder.resolve(name)) ? folder.resolve(name) : folder;
  }

  /** The file's name without its extension. */
  static String stem(Path file) {
    String name = file.getFileName().toString();
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /** The file's characters, less a byte-order mark. */
  static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    try {
      String text = charset(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new CorpusException(file, "it is not valid UTF-8. Save it as UTF-8.", e);
    }
  }

  private static Charset charset(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    return mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
  }

  // An archive made on a Mac holds a binary "._name" beside each file.
  private static boolean isVisibleFile(Path file, String extension) {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    return name.endsWith(extension) && !name.startsWith(".") && Files.isRegularFile(file);
  }
}
