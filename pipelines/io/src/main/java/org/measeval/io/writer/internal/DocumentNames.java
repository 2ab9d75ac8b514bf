package org.measeval.io.writer.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.Input;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.type.SourceRegion;

/** Names the output files of one run after their inputs, so that none overwrites another. */
public final class DocumentNames {
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|]|^\\.");
  private static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.\\p{Alpha}\\p{Alnum}{0,7}$");

  /** File systems allow 255 bytes; the rest is for a number, an extension and a temporary mark. */
  private static final int MAX_STEM_BYTES = 220;

  private final Map<String, Integer> timesAskedFor = new HashMap<>();

  /** Names the next input. */
  public DocumentName next(Input input) {
    if (input.isRecord()) {
      return next(input.name(), input.name(), input.file());
    }
    boolean piped = input.name().equals(Input.STANDARD_INPUT);
    return next(input.name(), piped ? "stdin" : stemOf(input.name()), null);
  }

  /** Names the next document of a UIMA pipeline, by what its reader left in the CAS. */
  public DocumentName next(JCas jcas, DocumentResult result) {
    String name = Objects.requireNonNullElse(result.document(), "document");
    String file = jcas.select(SourceRegion.class).findFirst().map(SourceRegion::getFile).orElse("");
    boolean isRecord = file.toLowerCase(Locale.ROOT).matches("(?s).*\\.(nd)?jsonl?");
    return isRecord ? next(name, name, Path.of(file)) : next(name, stemOf(name), null);
  }

  /** Names an output that stands for a whole file. */
  String nextStem(String path) {
    return next(path, stemOf(path), null).stem();
  }

  private DocumentName next(String name, String wanted, @Nullable Path container) {
    String natural = safe(wanted);
    String stem = natural;
    while (timesAskedFor.putIfAbsent(key(stem), 1) != null) {
      stem = natural + "-" + timesAskedFor.merge(key(natural), 1, Integer::sum);
    }
    return new DocumentName(name, stem, container, !stem.equals(natural));
  }

  private static String stemOf(String path) {
    String file = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return EXTENSION.matcher(file).replaceFirst("");
  }

  private static String safe(String wanted) {
    String stem = wanted.substring(0, Math.min(wanted.length(), MAX_STEM_BYTES));
    while (stem.getBytes(UTF_8).length > MAX_STEM_BYTES) {
      stem = stem.substring(0, stem.length() - 1);
    }
    return stem.isBlank() ? "document" : UNSAFE.matcher(stem).replaceAll("_");
  }

  /** On macOS and Windows, names that differ only in case or composition are one file. */
  private static String key(String stem) {
    return Normalizer.normalize(stem, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
