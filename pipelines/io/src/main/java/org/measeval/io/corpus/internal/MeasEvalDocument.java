package org.measeval.io.corpus.internal;

import java.util.List;

/**
 * One labelled paragraph of a MeasEval corpus.
 *
 * @param id the name of its files, without the extension
 * @param text the paragraph
 * @param rows its labels; none if it has no quantity
 */
public record MeasEvalDocument(String id, String text, List<MeasEvalRow> rows) {

  /** Copies the rows. */
  public MeasEvalDocument {
    rows = List.copyOf(rows);
  }
}
