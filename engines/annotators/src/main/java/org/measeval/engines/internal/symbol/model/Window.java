package org.measeval.engines.internal.symbol.model;

import java.util.List;
import org.measeval.engines.internal.symbol.reading.Candidate;
import org.measeval.engines.internal.symbol.reading.Word;

/** One input of the encoder, with its candidates. Training and prediction use the same ones. */
public final class Window {
  final List<Word> words;
  final int firstWord;
  final int[] ids;

  /** {@link PieceFeatures#COUNT} values for each piece. */
  final int[] features;

  final List<Candidate> candidates;

  /** The {@link Column}s of each candidate. */
  final int[] table;

  Window(
      List<Word> words,
      int firstWord,
      int[] ids,
      int[] features,
      List<Candidate> candidates,
      int[] table) {
    this.words = words;
    this.firstWord = firstWord;
    this.ids = ids;
    this.features = features;
    this.candidates = candidates;
    this.table = table;
  }
}
