package org.measeval.spark;

import java.nio.file.Path;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.UnreadableInputException;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.type.DocumentInfo;

/** One row of a table of texts. */
record TextInput(String name, @Nullable String text) implements Input {
  @Override
  public @Nullable Path file() {
    return null;
  }

  @Override
  public boolean isRecord() {
    return true;
  }

  @Override
  public void read(JCas jcas) throws UnreadableInputException {
    if (text == null) {
      throw new UnreadableInputException(name, "its text is null. Fill it in, or drop the row.");
    }
    if (text.length() > Limit.CHARACTERS.maximum()) {
      throw new UnreadableInputException(
          name, String.valueOf(Limit.CHARACTERS.exceeded().getMessage()));
    }
    jcas.setDocumentText(text);
    DocumentInfo info = new DocumentInfo(jcas, 0, 0);
    info.setPath(name);
    info.addToIndexes();
  }
}
