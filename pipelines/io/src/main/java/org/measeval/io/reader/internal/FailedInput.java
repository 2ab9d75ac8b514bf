package org.measeval.io.reader.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;

/**
 * A file or record that failed while inputs were listed. It fails when read, as any other would.
 *
 * @param name what results call it
 * @param file the file that holds it
 * @param isRecord whether it is one of several in that file
 * @param failure what is wrong
 */
record FailedInput(
    String name, @Nullable Path file, boolean isRecord, UnreadableInputException failure)
    implements Input {

  static FailedInput of(String name, @Nullable Path file, IOException cause) {
    return new FailedInput(name, file, false, UnreadableInputException.of(name, cause));
  }

  @Override
  public void read(JCas jcas) throws UnreadableInputException {
    throw failure;
  }
}
