package org.measeval.io.reader;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.measeval.io.reader.internal.Input;
import org.springframework.util.AntPathMatcher;

/**
 * The files that a location and patterns choose, by the conventions of DKPro's readers.
 *
 * @param base the file, or the folder that the patterns are relative to
 * @param included the patterns of which a file must match one, if there are any
 * @param excluded the patterns of which it must match none
 */
record Selection(Path base, List<String> included, List<String> excluded) {
  private static final AntPathMatcher MATCHER = new AntPathMatcher();

  static Selection of(String location, List<String> patterns) {
    List<String> included = new ArrayList<>();
    List<String> excluded = new ArrayList<>();
    for (String pattern : patterns) {
      (pattern.startsWith("[-]") ? excluded : included).add(pattern.replaceFirst("^\\[[+-]]", ""));
    }
    String folder = location;
    int star = location.indexOf('*');
    if (star >= 0) {
      int cut =
          Math.max(location.lastIndexOf('/', star), location.lastIndexOf(File.separator, star));
      folder = cut < 0 ? "." : location.substring(0, cut + 1);
      included.add(location.substring(cut + 1).replace(File.separatorChar, '/'));
    }
    Path base =
        folder.startsWith("file:/")
            ? Path.of(URI.create(folder.replace(" ", "%20")))
            : Path.of(folder.replaceFirst("^file:", ""));
    if (!Files.exists(base)) {
      throw new IllegalArgumentException(
          "%s is '%s', which does not exist. Set it to a file or a folder."
              .formatted(PaperReader.PARAM_SOURCE_LOCATION, location));
    }
    return new Selection(base, included, excluded);
  }

  boolean includes(Path file) {
    String name = relative(file);
    return (included.isEmpty() || included.stream().anyMatch(p -> MATCHER.match(p, name)))
        && excluded.stream().noneMatch(p -> MATCHER.match(p, name));
  }

  /** Names a document relative to the folder, so that DKPro's writers keep namesakes apart. */
  void locate(DocumentMetaData metadata, Input input) {
    Path file = input.file();
    if (file != null && !input.isRecord() && Files.isDirectory(base)) {
      String folder = base.toAbsolutePath().normalize().toUri().toString();
      metadata.setDocumentId(relative(file));
      metadata.setDocumentUri(file.toAbsolutePath().normalize().toUri().toString());
      metadata.setDocumentBaseUri(folder);
      metadata.setCollectionId(folder);
    }
  }

  private String relative(Path file) {
    return base.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
