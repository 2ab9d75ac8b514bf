package org.measeval.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.io.writer.Format;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.Wording;

/** The inputs of a run, checked against its output: neither may feed on or overwrite the other. */
final class Documents implements Iterable<Input> {
  /** How a file that this command wrote begins, in the formats that it could also read. */
  private static final List<String> OWN_OUTPUT_MARKS =
      List.of(
          "{\"formatVersion\":",
          "<meta name=\"generator\" content=\"MeasEval\">",
          "\uFEFFdocument,id,text,");

  private final Iterable<Input> inputs;
  private final Set<Path> ownOutputs = new HashSet<>();
  private final int count;

  Documents(List<String> arguments, Format format, Destination destination, PrintWriter err)
      throws IOException {
    inputs = Inputs.of(arguments, System.in);
    findOwnOutputs(arguments, format, destination);
    int documents = 0;
    int skipped = 0;
    Set<Object> outputFiles = new HashSet<>();
    for (Input input : inputs) {
      if (isOwnOutput(input)) {
        skipped++;
        continue;
      }
      documents++;
      Path file = input.file();
      if (file != null) {
        refuseToOverwrite(file, format, destination);
      }
      if (outputFiles.size() < 2) {
        outputFiles.add(format == Format.SYMLINK && file != null ? file : documents);
      }
    }
    if (skipped > 0) {
      err.println("warning: skipping " + Wording.count(skipped, "document") + " in the output.");
    }
    if (documents == 0) {
      throw new UsageException(
          "There is no document in %s. Give text, LaTeX, PDF, XML, HTML or JSON files."
              .formatted(String.join(", ", arguments)));
    }
    if (outputFiles.size() > 1
        && destination.folder() == null
        && Destination.isFilePerInput(format)) {
      throw new UsageException("This format has a file for each input. Give a folder as --output.");
    }
    count = documents;
  }

  int count() {
    return count;
  }

  @Override
  public Iterator<Input> iterator() {
    return StreamSupport.stream(inputs.spliterator(), false)
        .filter(input -> !isOwnOutput(input))
        .iterator();
  }

  /** Notes where this run writes, or an earlier one wrote, inside the input folders. */
  private void findOwnOutputs(List<String> arguments, Format format, Destination destination)
      throws IOException {
    Path folder = destination.folder();
    Path main = destination.mainFile();
    if (folder == null) {
      return;
    }
    if (main == null) {
      ownOutputs.add(real(folder));
    } else if (!Files.exists(main) || isOwnOutput(main)) {
      ownOutputs.add(real(main));
      String suffix = format == Format.HTML ? Destination.PAGES_SUFFIX : Destination.SYMBOLS_SUFFIX;
      ownOutputs.add(real(folder.resolve(String.valueOf(destination.besideMain(suffix)))));
    }
    for (String argument : arguments) {
      if (!argument.equals(Input.STANDARD_INPUT)) {
        ownOutputs.removeIf(real(Path.of(argument))::startsWith);
      }
    }
  }

  private boolean isOwnOutput(Input input) {
    Path file = input.file();
    return file != null && ownOutputs.stream().anyMatch(real(file)::startsWith);
  }

  private static boolean isOwnOutput(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(200), UTF_8);
      return head.isEmpty()
          || head.startsWith("== ")
          || OWN_OUTPUT_MARKS.stream().anyMatch(head::contains);
    }
  }

  private static void refuseToOverwrite(Path file, Format format, Destination destination) {
    Path folder = destination.folder();
    Path main = destination.mainFile();
    if (folder == null) {
      return;
    }
    Path input = real(file);
    String name = input.toString().toLowerCase(Locale.ROOT);
    boolean atRisk =
        main != null
            ? input.equals(real(main))
            : real(folder).equals(input.getParent()) && name.endsWith(readableExtension(format));
    if (atRisk) {
      throw new UsageException(
          "The output would overwrite the input " + file + ". Choose another --output.");
    }
  }

  /** Of the files that a format writes for each input, the kind that could be an input too. */
  private static String readableExtension(Format format) {
    return switch (format) {
      case XMI -> ".xmi";
      case MEASEVAL -> ".tsv";
      case SYMLINK -> ".json";
      default -> ".txt";
    };
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      Path absolute = path.toAbsolutePath().normalize();
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
    }
  }
}
