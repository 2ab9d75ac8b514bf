package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.follows;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.unit.SiScale;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Amount.Tolerance;
import org.measeval.engines.internal.value.Phrase.Shape;
import org.measeval.engines.internal.value.Reading.Trait;

/**
 * The numbers that a phrase states, in its last unit.
 *
 * @param numbers the numbers, or none if one of them is in doubt
 * @param traits what else the wording shows
 * @param note why something is left out
 */
record PhraseValues(Numbers numbers, Set<Trait> traits, @Nullable String note) {
  static final Pattern CLOCK =
      Pattern.compile(
          "0\\d:[0-5]\\d(?![\\d:])|\\d\\d?:0\\d(?!\\d)|\\d\\d?:[0-5]\\d(?::[0-5]\\d)? ?(?:UTC?|GMT|LT|[ap]\\.?m|[AP]M|h)\\b"
              + "|(?<=\\b(?:[Aa]t|until) )(?:1[1-9]|2[0-3]):[0-5]\\d(?![\\d:])");

  /**
   * Approximations within a phrase, and the signs that are a bound and an approximation at once.
   */
  private static final Pattern ROUGHLY = Pattern.compile("[≲≳]| (?:[∼≈]\\d|about|around|approx)");

  static PhraseValues of(Phrase phrase, String text) {
    Set<Trait> traits = traits(phrase, text);
    String note =
        phrase.members().stream()
            .map(Amount::note)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (follows(CLOCK, text, phrase.first().begin())) {
      return new PhraseValues(Numbers.NONE, traits, "A time of day is no amount.");
    }
    List<BigDecimal> values = new ArrayList<>();
    for (Amount member : phrase.members()) {
      BigDecimal value = inUnit(member, phrase.unit());
      if (value == null) {
        return new PhraseValues(Numbers.NONE, traits, note);
      }
      values.add(value);
    }
    Tolerance tolerance = phrase.last().tolerance();
    if (phrase.members().stream()
        .anyMatch(member -> !Objects.equals(member.tolerance(), phrase.last().tolerance()))) {
      tolerance = null;
      note = "The members have tolerances of their own.";
    }
    BigDecimal below = tolerance == null ? null : tolerance.below();
    BigDecimal above = tolerance == null ? null : tolerance.above();
    Numbers numbers =
        switch (phrase.shape()) {
          case SINGLE -> single(values.get(0), phrase.cues(), below, above, traits);
          case RANGE -> {
            Matcher signs = PhraseReader.enclosure(text, phrase.first());
            mark(traits, Trait.LOW_EXCLUSIVE, signs != null && signs.group(1).equals("<"));
            mark(traits, Trait.HIGH_EXCLUSIVE, signs != null && signs.group(2).equals("<"));
            BigDecimal first = values.get(0);
            yield new Numbers(
                null, first.min(values.get(1)), first.max(values.get(1)), List.of(), below, above);
          }
          case LIST, DIMENSIONS, RATIO ->
              new Numbers(null, null, null, List.copyOf(values), below, above);
        };
    if (phrase.shape() == Shape.RATIO && note == null) {
      note = "The values are the terms of a ratio or a pair, so there is no single value.";
    }
    return new PhraseValues(numbers, traits, note);
  }

  private static Numbers single(
      BigDecimal value,
      Set<Cue> cues,
      @Nullable BigDecimal below,
      @Nullable BigDecimal above,
      Set<Trait> traits) {
    if (cues.contains(Cue.PLUS_MINUS) && below == null) {
      return new Numbers(null, null, null, List.of(), value.abs(), value.abs());
    }
    boolean upper = cues.contains(Cue.BELOW) || cues.contains(Cue.AT_MOST);
    boolean lower = cues.contains(Cue.ABOVE) || cues.contains(Cue.AT_LEAST);
    // "Up to at least 3" reaches 3 or more.
    if (lower) {
      mark(traits, Trait.LOW_EXCLUSIVE, cues.contains(Cue.ABOVE));
      return new Numbers(null, value, null, List.of(), below, above);
    }
    mark(traits, Trait.HIGH_EXCLUSIVE, cues.contains(Cue.BELOW));
    return new Numbers(upper ? null : value, null, upper ? value : null, List.of(), below, above);
  }

  private static @Nullable BigDecimal inUnit(Amount member, @Nullable WrittenUnit unit) {
    BigDecimal value = member.value();
    WrittenUnit own = member.unit();
    if (value == null || own == null || unit == null || own.meaning().equals(unit.meaning())) {
      return value;
    }
    SiScale from = own.meaning().scale();
    SiScale to = unit.meaning().scale();
    return from == null || to == null ? null : from.to(to, value);
  }

  private static Set<Trait> traits(Phrase phrase, String text) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    Set<Cue> cues = phrase.cues();
    mark(
        traits,
        Trait.APPROXIMATE,
        cues.contains(Cue.APPROXIMATE) || ROUGHLY.matcher(phrase.span().in(text)).find());
    mark(
        traits,
        Trait.BOUND,
        EnumSet.range(Cue.BELOW, Cue.AT_LEAST).stream().anyMatch(cues::contains));
    mark(traits, Trait.RANGE, phrase.shape() == Shape.RANGE);
    mark(traits, Trait.LIST, phrase.shape() == Shape.LIST);
    mark(traits, Trait.DIMENSIONS, phrase.shape() == Shape.DIMENSIONS);
    mark(traits, Trait.RATIO, phrase.shape() == Shape.RATIO);
    mark(traits, Trait.TOLERANCE, phrase.hasTolerance() || cues.contains(Cue.PLUS_MINUS));
    mark(traits, Trait.WHOLE, phrase.isBareWhole());
    mark(traits, Trait.IN_WORDS, phrase.first().form() == Amount.Form.WORDS);
    return traits;
  }

  private static void mark(Set<Trait> traits, Trait trait, boolean holds) {
    if (holds) {
      traits.add(trait);
    }
  }
}
