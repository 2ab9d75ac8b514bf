package org.measeval.io.reader.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.text.LatexReader;

/** One pass over files and folders, in the order of their names. */
final class FileWalk {
  private static final Pattern PAPER_EXTENSION =
      Pattern.compile(
          "txt|text|md|markdown|mmd|rmd|qmd|tex|ltx|latex|pdf|n?xml|jats|tei|x?html?|xmi"
              + "|jsonl?|ndjson|docx?|odt|rtf|epub");

  /** Downloads are often named by a bare id or a DOI, whose last part is no extension. */
  private static final Pattern NO_EXTENSION = Pattern.compile("|.*\\d\\d.*");

  /** Hidden files, Word's lock files, and the shadow files in archives from a Mac. */
  private static final Pattern CLUTTER = Pattern.compile("(?s)(?:\\.|~\\$).*|__MACOSX");

  private static final Set<Format> NO_PAPER = Set.of(Format.OTHER_XML, Format.OTHER_JSON);

  private final @Nullable Charset encoding;
  private final Predicate<Path> wanted;
  private final Set<Path> latexParts = new HashSet<>();

  /** Walks with an encoding, or null to detect it, taking the wanted files of each folder. */
  FileWalk(@Nullable Charset encoding, Predicate<Path> wanted) {
    this.encoding = encoding;
    this.wanted = wanted;
  }

  /** The documents in one file that the user named. */
  static Cursor documentsOf(Source source) {
    return documentsOf(source, format -> true);
  }

  /** The documents of a file or folder that the user named. */
  Cursor open(String name, Path path) {
    if (Files.isDirectory(path)) {
      return folder(path, List.of());
    }
    return isLatexPart(path) ? Cursor.of(List.of()) : documentsOf(Source.of(name, path, encoding));
  }

  /** Notes what the LaTeX files among some paths include, so that no part is read twice. */
  void noteLatexParts(List<Path> paths) {
    for (Path path : paths) {
      Source source = Source.of(path.toString(), path, encoding);
      if (source.extension().matches("tex|ltx|latex")
          && Files.isRegularFile(path)
          && !isLatexPart(path)) {
        latexParts.addAll(partsOf(source, path));
      }
    }
  }

  private static Set<Path> partsOf(Source source, Path path) {
    try {
      return LatexReader.partsOf(source.text(), path);
    } catch (IOException e) {
      // The failure is reported when the file's own turn comes.
      return Set.of();
    }
  }

  private boolean isLatexPart(Path path) {
    try {
      return !latexParts.isEmpty() && latexParts.contains(path.toRealPath());
    } catch (IOException e) {
      return false;
    }
  }

  private Cursor folder(Path folder, List<Path> ancestors) {
    try (Stream<Path> listing = Files.list(folder)) {
      Path real = folder.toRealPath();
      if (ancestors.contains(real)) {
        return Cursor.of(List.of());
      }
      List<Path> lineage = Stream.concat(ancestors.stream(), Stream.of(real)).toList();
      List<Path> entries =
          listing.filter(this::isCandidate).sorted(Comparator.comparing(Path::toString)).toList();
      noteLatexParts(entries);
      return Cursor.chain(entries, e -> Files.isDirectory(e) ? folder(e, lineage) : found(e));
    } catch (IOException e) {
      return failure(folder.toString(), folder, e);
    } catch (UncheckedIOException e) {
      return failure(folder.toString(), folder, new IOException(e.getMessage(), e));
    }
  }

  private boolean isCandidate(Path path) {
    String name = String.valueOf(path.getFileName());
    if (CLUTTER.matcher(name).matches()) {
      return false;
    }
    if (Files.isDirectory(path)) {
      // A browser saves the scripts and frames of page.html in page_files.
      return !name.endsWith("_files")
          || !Files.exists(path.resolveSibling(name.replaceFirst("_files$", ".html")));
    }
    // A broken link stays in, to be reported. A pipe or a device would block the run.
    return (Files.isRegularFile(path) || !Files.exists(path)) && wanted.test(path);
  }

  private Cursor found(Path file) {
    Source source = Source.of(file.toString(), file, encoding);
    boolean named = PAPER_EXTENSION.matcher(source.extension()).matches();
    if (isLatexPart(file) || !(named || NO_EXTENSION.matcher(source.extension()).matches())) {
      return Cursor.of(List.of());
    }
    return documentsOf(
        source,
        format ->
            named ? !NO_PAPER.contains(format) : format != Format.TEXT && format.refusal() == null);
  }

  private static Cursor documentsOf(Source source, Predicate<Format> isPaper) {
    try {
      Format format = Format.of(source);
      if (!isPaper.test(format)) {
        return Cursor.of(List.of());
      }
      return switch (format) {
        case JSON_LINES -> JsonRecords.lines(source);
        case JSON -> JsonRecords.whole(source);
        default -> Cursor.of(List.of(new FileInput(source, format)));
      };
    } catch (IOException e) {
      return failure(source.name(), source.file(), e);
    }
  }

  static Cursor failure(String name, @Nullable Path file, IOException cause) {
    return Cursor.of(List.of(FailedInput.of(name, file, cause)));
  }
}
