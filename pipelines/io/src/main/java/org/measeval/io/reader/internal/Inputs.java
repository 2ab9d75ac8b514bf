package org.measeval.io.reader.internal;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.type.DocumentInfo;

/** Turns arguments into documents. */
public final class Inputs {
  private Inputs() {}

  /** The documents in some files, folders and {@code -}, in a stable order. */
  public static Iterable<Input> of(List<String> arguments, InputStream stdin) {
    List<Input> inputs = new ArrayList<>();
    for (String argument : arguments) {
      Path path = Path.of(argument);
      if (argument.equals(Input.STANDARD_INPUT)) {
        inputs.add(new Text(argument, null, stdin::readAllBytes));
      } else if (Files.isDirectory(path)) {
        try (Stream<Path> files = Files.walk(path)) {
          files
              .filter(f -> f.toString().endsWith(".txt"))
              .sorted()
              .forEach(f -> inputs.add(new Text(f.toString(), f, () -> Files.readAllBytes(f))));
        } catch (IOException e) {
          inputs.add(
              new Text(
                  argument,
                  path,
                  () -> {
                    throw e;
                  }));
        }
      } else {
        inputs.add(new Text(argument, path, () -> Files.readAllBytes(path)));
      }
    }
    return inputs;
  }

  /** The documents in the content of one file. */
  public static Iterable<Input> of(String name, byte[] content) {
    return List.of(new Text(name, null, () -> content));
  }

  private record Text(String name, @Nullable Path file, Callable<byte[]> content) implements Input {
    @Override
    public boolean isRecord() {
      return false;
    }

    @Override
    public void read(JCas jcas) throws UnreadableInputException {
      String text;
      try {
        text = new String(content.call(), StandardCharsets.UTF_8);
      } catch (Exception e) {
        throw new UnreadableInputException(name, "cannot be read. Check the path.", e);
      }
      DocumentMetaData.create(jcas).setDocumentId(name);
      jcas.setDocumentText(text.startsWith("\uFEFF") ? text.substring(1) : text);
      DocumentInfo info = new DocumentInfo(jcas, 0, 0);
      info.setPath(name);
      info.addToIndexes();
    }
  }
}
