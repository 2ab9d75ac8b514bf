package org.measeval.engines.internal.symbol.reading;

import org.measeval.engines.internal.Span;

/**
 * A well-formed span that could be a symbol or a description.
 *
 * @param span its source
 * @param words the indexes of its words in the passage
 * @param shape its grammatical form
 */
public record Candidate(Span span, Span words, Shape shape) {

  /** Whether it could be a symbol; if not, it could be a description. */
  public boolean isSymbol() {
    return shape != Shape.PHRASE;
  }

  Candidate shifted(int wordCount) {
    return new Candidate(span, new Span(words.begin() + wordCount, words.end() + wordCount), shape);
  }
}
