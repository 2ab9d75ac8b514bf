package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.matchAt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.unit.UnitLexicon;
import org.measeval.engines.internal.value.Candidate.Evidence;

/**
 * Reconciles the tagger's spans with the grammar. The grammar decides where numbers and units begin
 * and end and what cannot be a quantity; the tagger decides on bare numbers, on loose cue words and
 * on units that the lexicon lacks. Immutable.
 */
public final class QuantityRepair {
  private static final float STRONG_CONFIDENCE = 0.7f;
  private static final float FAIR_CONFIDENCE = 0.5f;
  private static final int MAX_EXTENSION = 48;

  /** Words that MeasEval takes into a quantity when they stand before its number. */
  private static final Pattern LEAD =
      Pattern.compile(
          "(?i)\\b(?:(?:approximately|about|after|before|over|under|every|from|between|top|upper"
              + "|lower|first|last|past|average|mean|an?|the|increases|some|since|only|just"
              + "|rang(?:es?|ing|ed)(?: of)?|age of|order of|\\w+er than"
              + "|as (?:low|high|much|many|little) as) ){1,5}$");

  /** Cues that hold for the value, but that MeasEval often leaves out of the span. */
  private static final Pattern OPTIONAL_LEAD =
      Pattern.compile("(?i)(?:from|exceed\\w*|over|near|\\w\\w the order of) ");

  private static final Pattern UNIT_TAIL =
      Pattern.compile("(?: per \\p{L}{2,20}| ?\\p{L}{1,8}\\^?[-−] ?[123]\\b){1,3}");
  private static final Pattern NUMBER_TAIL =
      Pattern.compile(
          "(?:(?:[ -]|(?<!\\p{L}))"
              + QuantityReader.NO_FUNCTION_WORD
              + "(?!\\p{Lu}\\. \\p{Ll})[\\p{L}°][\\p{L}\\d/·^_]{0,24}(?:[-−]\\d)?){1,3}");
  private static final Pattern WORDY_QUANTITY =
      Pattern.compile(
          "(?i)\\b(?:few|several|tens|dozens?|hundreds?|thousands?|millions?|billions?|twice|half"
              + "|doubled?|tripled?|single|none|(?:room|ambient) temperature|order of magnitude|\\w*fold"
              + "|an? (?:second|minute|hour|day|week|month|year|decade|century|third|quarter))\\b");

  private final UnitLexicon lexicon;
  private final Notation notation;

  private QuantityRepair(UnitLexicon lexicon, Notation notation) {
    this.notation = notation;
    this.lexicon = lexicon;
  }

  /**
   * A repair that also knows the units in a user's file, if one is given.
   *
   * @throws IOException with the file, the line and the remedy, if the file cannot be used
   */
  public static QuantityRepair create(@Nullable Path unitsFile) throws IOException {
    return new QuantityRepair(QuantityReader.lexicon(unitsFile), Notation.USUAL);
  }

  /** This repair for one document and one thread, which also reads the document's own macros. */
  public QuantityRepair forDocument(String document) {
    return new QuantityRepair(lexicon, Notation.of(document));
  }

  /** What the grammar makes of one sentence, before the tagger has a say. */
  public static final class Parse {
    private final String document;
    private final PlainText plain;
    private final PhraseReader phrases;
    private final List<Candidate> candidates;

    private Parse(String document, PlainText plain, UnitLexicon lexicon) {
      this.document = document;
      this.plain = plain;
      phrases = new PhraseReader(plain.text(), plain.text().length(), lexicon, false);
      candidates = Candidate.findAll(plain, phrases);
    }

    /** Whether {@link #repair} could find anything, whatever the tagger says. */
    public boolean mayHoldQuantity() {
      return !candidates.isEmpty() || WORDY_QUANTITY.matcher(plain.text()).find();
    }

    /**
     * The sentence's quantities, in order and without overlaps.
     *
     * @param tagged what the tagger found in the sentence, without overlaps
     */
    public List<ScoredSpan> repair(List<ScoredSpan> tagged) {
      return inSource(document, plain, reconcile(plain, phrases, candidates, tagged));
    }
  }

  /** Parses one sentence of a document. */
  public Parse parse(String document, Span sentence) {
    return new Parse(document, PlainText.of(document, sentence, notation), lexicon);
  }

  private static List<ScoredSpan> reconcile(
      PlainText plain, PhraseReader phrases, List<Candidate> candidates, List<ScoredSpan> tagged) {
    List<ScoredSpan> tags =
        tagged.stream()
            .map(tag -> new ScoredSpan(plain.fromSource(tag.span()), tag.confidence()))
            .filter(tag -> tag.span().length() > 0)
            .sorted(Comparator.comparing(ScoredSpan::span))
            .toList();
    List<ScoredSpan> found = new ArrayList<>();
    int nextTag = 0;
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      Span core = candidate.phrase().core();
      while (nextTag < tags.size() && tags.get(nextTag).span().end() <= core.begin()) {
        nextTag++;
      }
      ScoredSpan tag = union(tags, nextTag, core);
      if (tag != null) {
        int last = lastOfList(plain.text(), candidates, i, tag.span(), phrases);
        int limit =
            last + 1 < candidates.size()
                ? candidates.get(last + 1).phrase().span().begin()
                : plain.text().length();
        int begin = begin(plain.text(), candidate.phrase(), tag.span());
        int end =
            end(plain.text(), candidates.get(last).phrase(), Math.min(tag.span().end(), limit));
        found.add(new ScoredSpan(new Span(begin, end), tag.confidence()));
        i = last;
      } else if (candidate.evidence() != Evidence.NONE) {
        float confidence =
            candidate.evidence() == Evidence.STRONG ? STRONG_CONFIDENCE : FAIR_CONFIDENCE;
        found.add(new ScoredSpan(candidate.phrase().span(), confidence));
      }
    }
    tags.stream().filter(tag -> isWordy(plain.text(), tag.span())).forEach(found::add);
    return found;
  }

  /** The tags from an index on that overlap a span, as one, with the best confidence. */
  private static @Nullable ScoredSpan union(List<ScoredSpan> tags, int from, Span span) {
    ScoredSpan union = null;
    for (int i = from; i < tags.size() && tags.get(i).span().overlaps(span); i++) {
      ScoredSpan tag = tags.get(i);
      union =
          union == null
              ? tag
              : new ScoredSpan(
                  new Span(union.span().begin(), tag.span().end()),
                  Math.max(union.confidence(), tag.confidence()));
    }
    return union;
  }

  /** The last candidate that one tag joins to the given one, if together they read as a list. */
  private static int lastOfList(
      String text, List<Candidate> candidates, int first, Span tag, PhraseReader phrases) {
    Phrase opening = candidates.get(first).phrase();
    if (first + 1 == candidates.size()
        || !candidates.get(first + 1).phrase().core().overlaps(tag)
        || PhraseReader.isNamed(text, opening.core().begin())) {
      return first;
    }
    Phrase list = phrases.read(NumberReader.next(text, opening.core().begin()), true);
    int last = first;
    while (list != null
        && list.shape() == Phrase.Shape.LIST
        && !list.hasTolerance()
        && last + 1 < candidates.size()) {
      Phrase next = candidates.get(last + 1).phrase();
      boolean sameUnit =
          opening.unit() == null
              ? next.unit() == null
              : next.unit() != null && opening.unit().meaning().equals(next.unit().meaning());
      if (!sameUnit
          || !next.cues().isEmpty()
          || !next.core().overlaps(tag)
          || !list.core().contains(next.core())) {
        break;
      }
      last++;
    }
    return last;
  }

  private static int begin(String text, Phrase phrase, Span tag) {
    int begin = phrase.span().begin();
    if (tag.begin() < begin) {
      Matcher lead = LEAD.matcher(text).region(Math.max(tag.begin(), begin - MAX_EXTENSION), begin);
      return lead.find() && !isLetter(text, lead.start() - 1) ? lead.start() : begin;
    }
    Matcher optional = matchAt(OPTIONAL_LEAD, text, begin);
    return optional != null && tag.begin() >= optional.end() ? optional.end() : begin;
  }

  private static int end(String text, Phrase phrase, int tagEnd) {
    int end = phrase.span().end();
    Matcher tail = matchAt(phrase.unit() == null ? NUMBER_TAIL : UNIT_TAIL, text, end);
    if (tail == null || (tagEnd <= end && !isLetter(text, end))) {
      return end;
    }
    int last = Math.min(Math.max(tagEnd, end + 1), tail.end());
    while (last < tail.end() && at(text, last) != ' ' && at(text, last - 1) != ' ') {
      last++;
    }
    return at(text, last - 1) == ' ' ? last - 1 : last;
  }

  /** Whether a tag is a quantity without a numeral, like "a few metres". */
  private static boolean isWordy(String text, Span tag) {
    return !QuantityReader.hasFurtherNumber(text, tag.begin(), tag.end())
        && !isLetter(text, tag.begin() - 1)
        && !isLetter(text, tag.end())
        && WORDY_QUANTITY.matcher(tag.in(text)).find();
  }

  private static List<ScoredSpan> inSource(String text, PlainText plain, List<ScoredSpan> found) {
    found.sort(Comparator.comparing(ScoredSpan::span));
    List<ScoredSpan> result = new ArrayList<>();
    int taken = 0;
    for (ScoredSpan quantity : found) {
      Span span = plain.toSourceWithCommands(quantity.span());
      int begin = Math.max(span.begin(), taken);
      int end = span.end();
      while (begin < end && isBlank(text.charAt(begin))) {
        begin++;
      }
      while (begin < end && isBlank(text.charAt(end - 1))) {
        end--;
      }
      boolean keepsItsNumber =
          begin == span.begin()
              || text.substring(begin, Math.max(begin, end)).chars().anyMatch(Character::isDigit);
      if (begin < end && keepsItsNumber) {
        result.add(new ScoredSpan(new Span(begin, end), quantity.confidence()));
        taken = end;
      }
    }
    return result;
  }

  private static boolean isBlank(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }
}
