package org.measeval.io.writer.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;

/** A CSV file of measurements, one of symbol definitions, or both. */
final class CsvOutput implements Output {
  /** Without it, Excel reads UTF-8 in the system's legacy encoding. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final PendingFile measurements;
  private final PendingFile symbols;

  CsvOutput(Task task, Destination destination) throws IOException {
    PendingFile nowhere = PendingFile.on(Writer.nullWriter());
    measurements = task.hasMeasurements() ? destination.openMain() : nowhere;
    symbols =
        switch (task) {
          case ALL -> destination.openBeside(Destination.SYMBOLS_SUFFIX);
          case SYMBOLS -> destination.openMain();
          case MEASUREMENTS -> nowhere;
        };
    measurements.write(BYTE_ORDER_MARK + CsvSheet.MEASUREMENTS.header());
    symbols.write(BYTE_ORDER_MARK + CsvSheet.SYMBOLS.header());
  }

  @Override
  public Rendering render(JCas jcas, DocumentResult result, DocumentName name) {
    return Rendering.ofParts(CsvSheet.measurementRows(result), CsvSheet.symbolRows(result));
  }

  @Override
  public void append(DocumentName name, List<String> parts) throws IOException {
    if (!parts.isEmpty()) {
      measurements.write(parts.get(0));
      symbols.write(parts.get(1));
    }
  }

  @Override
  public void finish() throws IOException {
    symbols.commit();
    measurements.commit();
  }

  @Override
  public void close() throws IOException {
    try (symbols) {
      measurements.close();
    }
  }
}
