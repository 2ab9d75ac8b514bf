package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.isLetter;
import static org.measeval.engines.internal.Chars.isOneOf;
import static org.measeval.engines.internal.Chars.matchAt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.unit.SiScale;
import org.measeval.engines.internal.unit.UnitLexicon;
import org.measeval.engines.internal.unit.UnitMeaning;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Phrase.Shape;

/** Reads a span that is known to be a quantity as numbers, a unit and SI. Immutable. */
public final class QuantityReader {
  /** How much of a long sentence is context enough, on either side. */
  private static final int REACH = 400;

  /** A look-ahead that bars the words which can be neither a unit nor a counted noun. */
  static final String NO_FUNCTION_WORD =
      "(?!(?:of|in|at|to|for|and|or|an?|as|is|was|were|are|the|with|by|on|out|vs|versus|from|than"
          + "|that|which|when|has|had|have|st|nd|rd|th|\\p{L}{3,20}(?:ing|ly))\\b)";

  private static final int MAX_UNIT = 60;
  private static final Pattern VAGUE =
      Pattern.compile("(?i)\\b(?:few|several|many|tens|dozens|hundreds|thousands|millions)\\b");
  private static final Pattern FURTHER_NUMBER =
      Pattern.compile("(?<![\\p{L}\\d^_.]|\\p{L}\\^?[-−–] ?)\\d");
  private static final Pattern UNKNOWN_UNIT =
      Pattern.compile("[ -]?(" + NO_FUNCTION_WORD + "[\\p{L}§°].{0,40}?)[ .,;:-]*$");
  private static final Pattern NOUN =
      Pattern.compile("(?:.* )?(?:\\p{Ll}{3,}s|\\p{Ll}{5,}|men|mice)(?: of .*)?");
  private static final Pattern UNREAD_FACTOR =
      Pattern.compile(" ?[/·]\\p{L}.*| \\p{L}{1,8}\\^?[-−–] ?\\d.*");

  private static final Pattern LOST_GLYPH = Pattern.compile("(?: \\p{L}{0,4})?\\^?\uFFFD");

  private final UnitLexicon lexicon;
  private final Notation notation;

  private QuantityReader(UnitLexicon lexicon, Notation notation) {
    this.notation = notation;
    this.lexicon = lexicon;
  }

  /** A reader that knows the built-in units. */
  public static QuantityReader builtIn() {
    return new QuantityReader(UnitLexicon.builtIn(), Notation.USUAL);
  }

  /**
   * A reader that also knows the units in a user's file, if one is given.
   *
   * @throws IOException with the file, the line and the remedy, if the file cannot be used
   */
  public static QuantityReader create(@Nullable Path unitsFile) throws IOException {
    return new QuantityReader(lexicon(unitsFile), Notation.USUAL);
  }

  /** This reader for one document and one thread, which heeds its macros and decimal commas. */
  public QuantityReader forDocument(String document) {
    return new QuantityReader(lexicon, Notation.of(document));
  }

  static UnitLexicon lexicon(@Nullable Path unitsFile) throws IOException {
    UnitLexicon builtIn = UnitLexicon.builtIn();
    return unitsFile == null ? builtIn : builtIn.with(unitsFile, PlainText::of);
  }

  /**
   * Reads one quantity.
   *
   * @param document the whole text
   * @param sentence the sentence around the quantity
   */
  public Reading read(String document, Span sentence, Span quantity) {
    boolean decimalCommas = notation.hasDecimalCommas();
    int from = Math.min(quantity.begin(), Math.max(sentence.begin(), quantity.begin() - REACH));
    int to = Math.max(quantity.end(), Math.min(sentence.end(), quantity.end() + REACH));
    PlainText plain = PlainText.of(document, new Span(from, to), notation);
    String text = plain.text();
    Span span = plain.fromSource(quantity);
    PhraseReader phrases = new PhraseReader(text, span.end(), lexicon, decimalCommas);
    Phrase phrase = firstPhrase(text, span, phrases);
    if (phrase == null) {
      return withoutNumbers(plain, span, phrases, Set.of(), "The quantity has no exact number.");
    }
    PhraseValues values = PhraseValues.of(phrase, text);
    if (VAGUE.matcher(span.in(text)).find()) {
      return withoutNumbers(
          plain, span, phrases, values.traits(), "The quantity has no exact number.");
    }
    if (touchesLostGlyph(text, phrase.core())) {
      return new Reading(
          Numbers.NONE,
          values.traits(),
          null,
          Role.MEASUREMENT,
          "A character at the number or unit could not be decoded.");
    }
    if (hasFurtherNumber(text, phrase.span().end(), span.end())) {
      return withoutNumbers(
          plain,
          span,
          phrases,
          values.traits(),
          "The numbers do not form one value, range or list.");
    }
    WrittenUnit unit = unit(phrase, text, span.end());
    Role role = unit != null && phrase.unit() == null ? Role.MEASUREMENT : Role.of(phrase, text);
    if (unit == null && role == Role.MEASUREMENT) {
      unit =
          UnitContext.sharedUnit(
              phrase, text, new PhraseReader(text, text.length(), lexicon, decimalCommas));
    }
    if (unit == null) {
      return new Reading(values.numbers(), values.traits(), null, role, values.note());
    }
    Reading.Unit converted = convert(plain, unit, phrase, values.numbers());
    return new Reading(
        values.numbers(), values.traits(), converted, role, note(values.note(), unit, converted));
  }

  /** Whether a number stands between two offsets, other than in a name or an exponent. */
  static boolean hasFurtherNumber(String text, int begin, int end) {
    return begin < end
        && FURTHER_NUMBER.matcher(text).region(begin, end).useTransparentBounds(true).find();
  }

  /** A glyph that a PDF does not map may have been a minus, a ± or a μ. */
  private static boolean touchesLostGlyph(String text, Span core) {
    return at(text, core.begin() - 1) == '\uFFFD'
        || matchAt(LOST_GLYPH, text, core.end()) != null
        || text.startsWith("\uFFFD ", core.begin() - 2);
  }

  private static @Nullable Phrase firstPhrase(String text, Span span, PhraseReader phrases) {
    String limited = text.substring(0, span.end());
    int number = NumberReader.next(limited, span.begin());
    // The 2 of "CO2 at 5%" is not the quantity.
    if (number > span.begin() && isLetter(text, number - 1)) {
      int later = NumberReader.next(limited, NonQuantities.tokenEnd(limited, number));
      number = later < span.end() ? later : number;
    }
    return number < span.end() ? phrases.read(number, true) : null;
  }

  private static @Nullable WrittenUnit unit(Phrase phrase, String text, int end) {
    WrittenUnit unit = phrase.unit();
    int read = phrase.span().end();
    String rest = read < end ? text.substring(read, Math.min(end, read + MAX_UNIT)) : "";
    if (unit != null) {
      // Half a unit would give a wrong number in SI.
      return UNREAD_FACTOR.matcher(rest).matches()
          ? new WrittenUnit(new Span(unit.span().begin(), end), UnitMeaning.UNKNOWN)
          : unit;
    }
    Matcher unknown = matchAt(UNKNOWN_UNIT, rest, 0);
    if (unknown == null || (phrase.isBareWhole() && NOUN.matcher(unknown.group(1)).matches())) {
      return null;
    }
    return new WrittenUnit(
        new Span(read + unknown.start(1), read + unknown.end(1)), UnitMeaning.UNKNOWN);
  }

  private static Reading withoutNumbers(
      PlainText plain, Span span, PhraseReader phrases, Set<Reading.Trait> traits, String note) {
    String text = plain.text();
    for (int i = Math.max(span.begin(), span.end() - MAX_UNIT); i < span.end(); i++) {
      boolean edge =
          at(text, i) == ' ' || (Character.isDigit(at(text, i - 1)) && !isOneOf(text, i, "/-"));
      WrittenUnit unit = edge ? phrases.unitAfter(span.begin(), i) : null;
      if (unit != null && unit.span().end() >= span.end() - 1) {
        String code = unit.code().isEmpty() ? null : unit.code();
        Reading.Unit written =
            new Reading.Unit(
                plain.unitToSource(unit.span()), code, unit.meaning().basis(), null, Numbers.NONE);
        return new Reading(Numbers.NONE, traits, written, Role.MEASUREMENT, note);
      }
    }
    return new Reading(Numbers.NONE, traits, null, Role.MEASUREMENT, note);
  }

  private static Reading.Unit convert(
      PlainText plain, WrittenUnit unit, Phrase phrase, Numbers numbers) {
    String text = plain.text();
    // Each side of "60 × 10 × 3 mm3" is in mm.
    UnitMeaning meaning =
        phrase.shape() == Shape.DIMENSIONS
            ? unit.meaning().root(phrase.members().size())
            : unit.meaning();
    Span span = plain.unitToSource(unit.span());
    String code = meaning.ucum() == null ? null : meaning.code();
    SiScale scale = meaning.scale();
    String basis = meaning.basis();
    if (basis == null && scale != null && scale.code().equals("1")) {
      basis = UnitContext.basis(text, unit.span().end());
    }
    if (scale == null || numbers.equals(Numbers.NONE)) {
      return new Reading.Unit(span, code, basis, null, Numbers.NONE);
    }
    boolean difference = scale.hasOffset() && UnitContext.isDifference(phrase, text);
    Numbers si =
        numbers.convert(difference ? scale::differenceToSi : scale::toSi, scale::differenceToSi);
    return new Reading.Unit(span, code, basis, scale.code(), si);
  }

  private static @Nullable String note(
      @Nullable String onNumbers, WrittenUnit unit, Reading.Unit converted) {
    String onUnit = unit.meaning().note();
    if (onUnit == null && converted.siUnit() == null && unit.meaning().scale() == null) {
      onUnit = "The unit is logarithmic or arbitrary, so it has no value in SI.";
    }
    if (onNumbers == null || onUnit == null) {
      return onNumbers == null ? onUnit : onNumbers;
    }
    return onNumbers + " " + onUnit;
  }
}
