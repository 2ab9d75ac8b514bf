package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.measeval.engines.internal.Span;

/** A document as the taggers read it: numbered words, in sentences and paragraphs. */
public final class Prose {
  /**
   * One sentence that has words.
   *
   * @param span its offsets in the text
   * @param words its word numbers
   * @param paragraphStart the number of the first word of its paragraph
   */
  public record Sentence(Span span, Span words, int paragraphStart) {}

  private final String text;
  private final BitSet skippedOffsets = new BitSet();
  private final List<Word> words = new ArrayList<>();
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Sentence> sentenceOfWord = new ArrayList<>();

  /** Splits the sentences, which come in text order, into words. */
  public Prose(String text, List<Span> sentenceSpans, List<Span> paragraphs, List<Span> skipped) {
    this.text = text;
    skipped.forEach(region -> skippedOffsets.set(region.begin(), region.end()));
    int paragraph = 0;
    int paragraphStart = 0;
    int readTo = 0;
    for (Span given : sentenceSpans) {
      // A host's sentences may overlap.
      Span span = new Span(Math.max(given.begin(), readTo), given.end());
      while (paragraph < paragraphs.size() && paragraphs.get(paragraph).begin() <= span.begin()) {
        paragraph++;
        paragraphStart = words.size();
      }
      int first = words.size();
      words.addAll(WordSplitter.split(text, span, skippedOffsets));
      if (words.size() > first) {
        Sentence sentence = new Sentence(span, new Span(first, words.size()), paragraphStart);
        sentences.add(sentence);
        while (sentenceOfWord.size() < words.size()) {
          sentenceOfWord.add(sentence);
        }
        readTo = span.end();
      }
    }
  }

  /** The whole text. */
  public String text() {
    return text;
  }

  /** The sentences, in order. */
  public List<Sentence> sentences() {
    return sentences;
  }

  /** The sentences that hold one of the cues, which come in text order. */
  public List<Sentence> sentencesWith(List<Span> cues) {
    return cues.stream()
        .map(this::wordsIn)
        .filter(cue -> cue.length() > 0)
        .map(cue -> sentenceOf(cue.begin()))
        .distinct()
        .toList();
  }

  /** The sentence that holds a word. */
  public Sentence sentenceOf(int word) {
    return sentenceOfWord.get(word);
  }

  /** The numbers of the words that overlap the offsets; empty if there are none. */
  public Span wordsIn(Span offsets) {
    int first = firstWordEndingAfter(offsets.begin());
    int end = first;
    while (end < words.size() && words.get(end).span().begin() < offsets.end()) {
      end++;
    }
    return new Span(first, end);
  }

  /** Whether the offsets take in a skipped digit, or nothing but skipped text. */
  public boolean hasSkippedDigit(Span offsets) {
    return wordsIn(offsets).length() == 0
        || IntStream.range(offsets.begin(), offsets.end())
            .anyMatch(i -> skippedOffsets.get(i) && Character.isDigit(text.charAt(i)));
  }

  /** The offsets from the first of the words to the last. */
  Span offsetsOf(Span wordNumbers) {
    return new Span(
        words.get(wordNumbers.begin()).span().begin(),
        words.get(wordNumbers.end() - 1).span().end());
  }

  /** Whether a word goes on from the one before it, as the 2 in SO2 and the rich in Fe-rich do. */
  boolean isFused(int number) {
    return touchesPrevious(number)
        && (isAlphanumeric(number) || isInnerHyphen(number))
        && (isAlphanumeric(number - 1) || isInnerHyphen(number - 1));
  }

  Word word(int number) {
    return words.get(number);
  }

  private boolean touchesPrevious(int number) {
    return number > 0
        && number < words.size()
        && words.get(number - 1).span().end() == words.get(number).span().begin();
  }

  private boolean isAlphanumeric(int number) {
    return words.get(number).isAlphanumeric();
  }

  private boolean isInnerHyphen(int number) {
    return words.get(number).form().equals("-")
        && touchesPrevious(number)
        && touchesPrevious(number + 1);
  }

  private int firstWordEndingAfter(int offset) {
    int low = 0;
    int high = words.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (words.get(middle).span().end() > offset) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
