package org.measeval.io.writer.internal;

import java.io.IOException;
import java.util.List;

/** An output that is its documents' parts, one after another. */
abstract class SingleFileOutput implements Output {
  private final PendingFile file;

  SingleFileOutput(PendingFile file) {
    this.file = file;
  }

  @Override
  public final void append(DocumentName name, List<String> parts) throws IOException {
    file.write(String.join("", parts));
  }

  @Override
  public final void finish() throws IOException {
    file.commit();
  }

  @Override
  public final void close() throws IOException {
    file.close();
  }
}
