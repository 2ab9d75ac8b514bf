package org.measeval.io.reader.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.FormatException;

/** Turns files, folders and streams into documents: lazily, in a stable order, and repeatably. */
public final class Inputs {
  private final List<String> arguments;
  private final InputStream stdin;

  /** A stream can be read only once, so it is kept in a temporary file for each later pass. */
  private final Map<String, Path> spools = new HashMap<>();

  private Inputs(List<String> arguments, InputStream stdin) {
    this.arguments = List.copyOf(arguments);
    this.stdin = stdin;
  }

  /** The documents in some files, folders and {@code -}. */
  public static Iterable<Input> of(List<String> arguments, InputStream stdin) {
    Inputs inputs = new Inputs(arguments, stdin);
    return () -> iterate(inputs.open());
  }

  /** The documents in the content of one file, whose name helps to tell its format. */
  public static Iterable<Input> of(String name, byte[] content) {
    return of(name, () -> new ByteArrayInputStream(content));
  }

  /**
   * The documents in one file elsewhere, whose content is opened when needed, and more than once.
   */
  public static Iterable<Input> of(String name, IOSupplier<InputStream> content) {
    return () -> iterate(FileWalk.documentsOf(Source.of(name, content)));
  }

  /**
   * The documents in one file, or in the wanted files of one folder.
   *
   * @param encoding the encoding of text, or null to detect it
   */
  public static Cursor open(Path path, Predicate<Path> wanted, @Nullable Charset encoding) {
    return new FileWalk(encoding, wanted).open(path.toString(), path);
  }

  /**
   * Fills an empty CAS for an input that could not be read: no text, and the cause as a warning.
   */
  public static void describeFailure(JCas jcas, Input input, UnreadableInputException failure) {
    Document empty = Document.ofFile("", null);
    empty.layout().warn(String.valueOf(failure.getMessage()));
    CasFiller.fill(jcas, input, empty);
  }

  private Cursor open() {
    FileWalk walk = new FileWalk(null, file -> true);
    // A shell turns paper/*.tex into the root file and all its parts.
    walk.noteLatexParts(arguments.stream().flatMap(a -> pathOf(a).stream()).toList());
    return Cursor.chain(arguments, argument -> open(argument, walk));
  }

  private Cursor open(String argument, FileWalk walk) {
    Path path = pathOf(argument).orElse(null);
    try {
      if (argument.equals(Input.STANDARD_INPUT)) {
        return spooled(argument, () -> stdin);
      }
      if (path == null) {
        throw new FormatException(
            "this is no valid path here. Check it, and use a UTF-8 locale for names with accents.");
      }
      boolean pipe = Files.exists(path) && !Files.isDirectory(path) && !Files.isRegularFile(path);
      return pipe ? spooled(argument, () -> Files.newInputStream(path)) : walk.open(argument, path);
    } catch (IOException e) {
      return FileWalk.failure(argument, null, e);
    }
  }

  private synchronized Cursor spooled(String name, IOSupplier<InputStream> stream)
      throws IOException {
    if (!spools.containsKey(name)) {
      Path copy = Files.createTempFile("measeval-input", null);
      copy.toFile().deleteOnExit();
      try (InputStream in = stream.get();
          OutputStream out = Files.newOutputStream(copy)) {
        in.transferTo(out);
      }
      spools.put(name, copy);
    }
    Path spool = Objects.requireNonNull(spools.get(name));
    return FileWalk.documentsOf(Source.of(name, () -> Files.newInputStream(spool)));
  }

  private static Optional<Path> pathOf(String argument) {
    try {
      return argument.isEmpty() ? Optional.empty() : Optional.of(Path.of(argument));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static Iterator<Input> iterate(Cursor cursor) {
    return Stream.generate(cursor::next).takeWhile(Objects::nonNull).iterator();
  }
}
