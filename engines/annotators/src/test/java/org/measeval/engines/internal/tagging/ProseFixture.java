package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.List;
import org.measeval.engines.internal.Span;

/** Builds the prose of a test from texts whose sentences end at line breaks. */
final class ProseFixture {
  private ProseFixture() {}

  static Prose of(String text) {
    List<Span> sentences = new ArrayList<>();
    int begin = 0;
    for (String line : text.split("\n", -1)) {
      sentences.add(new Span(begin, begin + line.length()));
      begin += line.length() + 1;
    }
    return new Prose(text, sentences, List.of(), List.of());
  }

  static Span offsets(Prose prose, String phrase) {
    int begin = prose.text().indexOf(phrase);
    return new Span(begin, begin + phrase.length());
  }

  static Span words(Prose prose, String phrase) {
    return prose.wordsIn(offsets(prose, phrase));
  }
}
