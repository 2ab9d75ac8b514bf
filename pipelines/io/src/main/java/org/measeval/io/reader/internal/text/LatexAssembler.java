package org.measeval.io.reader.internal.text;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexSource;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.Outline;
import org.measeval.io.reader.internal.document.TextDecoder;

/** Joins the files of a LaTeX paper into one text. It opens none outside the paper's folder. */
final class LatexAssembler {
  private static final Pattern INCLUDE =
      Pattern.compile(
          "\\\\(?:input|include|subfile)\\s{0,9}\\{(?<name>[^{}#]{1,300})}"
              + "|\\\\input[ \\t]{1,9}(?<bare>[\\w./-]{1,300})"
              + "|\\\\(?:sub)?import\\*?\\{(?<folder>[^{}#]{0,300})}\\{(?<imported>[^{}#]{1,300})}");
  private static final Pattern DRAWING = Pattern.compile(".*\\.(?:pgf|tikz|pdf_tex|eps_tex|pdf_t)");
  private static final String BEGIN = "\\begin{document}";

  private final @Nullable Path root;
  private final @Nullable Charset encoding;
  private final Layout layout;
  private final StringBuilder text = new StringBuilder();
  private final List<Chunk> chunks = new ArrayList<>();
  private final Set<Path> parts = new HashSet<>();
  private final Deque<Path> open = new ArrayDeque<>();
  private int includes;

  /** A stretch of the joined text that follows one file from one of its lines. */
  record Chunk(Span span, Path file, int line) {}

  /** Prepares to read the paper at {@code root}, which is null for text that is in no folder. */
  LatexAssembler(@Nullable Path root, @Nullable Charset encoding, Layout layout) {
    this.root = root;
    this.encoding = encoding;
    this.layout = layout;
  }

  /** The root file's text with each part in the place of the command that includes it. */
  String assemble(String source) throws IOException {
    if (root != null) {
      open.push(root.toRealPath());
    }
    String code = new LatexSource(source, true).code();
    append(source, code, new Span(0, source.length()), root == null ? Path.of("") : root);
    return text.toString();
  }

  List<Chunk> chunks() {
    return chunks;
  }

  /** The real paths of the files that were included. */
  Set<Path> parts() {
    return parts;
  }

  private void append(String source, String code, Span extent, Path file) throws IOException {
    int copied = extent.begin();
    int line = 1 + Outline.lineBreaks(source, new Span(0, copied));
    Matcher include = INCLUDE.matcher(code).region(copied, extent.end());
    while (include.find()) {
      Limit.INCLUDES.check(++includes);
      Path part = locate(nameIn(include), file);
      if (part != null) {
        copy(source, new Span(copied, include.start()), file, line);
        include(part);
        line += Outline.lineBreaks(source, new Span(copied, include.end()));
        copied = include.end();
      }
    }
    copy(source, new Span(copied, extent.end()), file, line);
  }

  private void copy(String source, Span span, Path file, int line) throws IOException {
    Limit.CHARACTERS.check((long) text.length() + span.length());
    chunks.add(new Chunk(new Span(text.length(), text.length() + span.length()), file, line));
    text.append(source, span.begin(), span.end());
  }

  private void include(Path part) throws IOException {
    Limit.INCLUDE_DEPTH.check(open.size());
    Limit.TEXT_BYTES.check(Files.size(part));
    String source = TextDecoder.decode(Files.readAllBytes(part), encoding);
    String code = new LatexSource(source, true).code();
    // A subfile has a preamble of its own, so that it compiles alone.
    int begin =
        code.contains(BEGIN) && code.contains("\\documentclass") && text.indexOf(BEGIN) >= 0
            ? code.indexOf(BEGIN) + BEGIN.length()
            : 0;
    int end = code.indexOf(begin > 0 ? "\\end{document}" : "\\endinput", begin);
    end = end >= 0 ? end : source.stripTrailing().length();
    Path real = part.toRealPath();
    parts.add(real);
    open.push(real);
    append(source, code, new Span(begin, end), part);
    open.pop();
    if (end > 0 && code.charAt(end - 1) == LatexSource.COMMENT) {
      text.append('\n');
    }
  }

  private static String nameIn(Matcher include) {
    String name = include.group("name") != null ? include.group("name") : include.group("bare");
    if (name == null) {
      String folder = include.group("folder");
      name = (folder.isEmpty() ? "" : folder + "/") + include.group("imported");
    }
    return name.strip().replace("\"", "");
  }

  /** The file that a name stands for, or null after a warning. */
  private @Nullable Path locate(String name, Path includer) throws IOException {
    if (DRAWING.matcher(name).matches()) {
      return null;
    }
    String problem = "the file is missing";
    if (root == null) {
      problem = "the paper was not given as a file in its folder";
    } else {
      Path folder = root.toAbsolutePath().resolveSibling("").toRealPath();
      for (Path candidate : candidates(name, root, includer)) {
        if (!Files.isRegularFile(candidate)) {
          continue;
        }
        Path real = candidate.toRealPath();
        if (!real.startsWith(folder)) {
          problem = "the file lies outside the paper's folder";
        } else if (open.contains(real)) {
          problem = "the file includes itself";
        } else if (!Files.isReadable(real)) {
          problem = "the file may not be read";
        } else {
          return candidate;
        }
      }
    }
    layout.warn("Skipped \\input{" + name + "}: " + problem + ".");
    return null;
  }

  private static List<Path> candidates(String name, Path root, Path includer) {
    try {
      return Stream.of(root, includer)
          .flatMap(file -> Stream.of(file.resolveSibling(name + ".tex"), file.resolveSibling(name)))
          .map(Path::normalize)
          .toList();
    } catch (InvalidPathException e) {
      return List.of();
    }
  }
}
