package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.matchAt;
import static org.measeval.engines.internal.Chars.precedes;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.unit.SiScale;
import org.measeval.engines.internal.unit.WrittenUnit;
import org.measeval.engines.internal.value.Phrase.Shape;

/**
 * The run of cues before a number, as in "up to about 5".
 *
 * @param found the cues, nearest first
 */
record Cues(List<Cue.Found> found) {
  static final Cues NONE = new Cues(List.of());

  private static final int MAX_CUES = 3;
  private static final Pattern OR_MORE =
      Pattern.compile(
          " (?:or|and) (?:(more|higher|greater|above|older|over|longer|larger)"
              + "|less|fewer|lower|below|younger|under|shorter|smaller)\\b(?! than|-| \\d)"
              + "(?<!and (?:more|higher|greater|less|fewer|lower|longer|larger|shorter|smaller))"
              + "(?<!and (?:over|under|above|below)(?= (?:the|an?|\\w+(?:gen|on|um|air))\\b))");
  private static final Pattern BOUNDED =
      Pattern.compile(
          "(?i)\\b(?:is|are|was|were|be|been|of|to|at|in|for|by|aged?|remain\\w*|stay\\w*|kept|well"
              + "|took|takes?|lasted|children|adults|patients|people|those|women|men) $");
  private static final Pattern DURATION = Pattern.compile("(?i)\\b(?:at|in|to|by) $");

  static Cues before(String text, int number) {
    List<Cue.Found> found = new ArrayList<>();
    Cue.Found cue = Cue.before(text, number);
    while (cue != null && found.size() < MAX_CUES) {
      found.add(cue);
      cue = Cue.before(text, cue.edge());
    }
    return new Cues(found);
  }

  boolean has(Cue cue) {
    return found.stream().anyMatch(one -> one.cue() == cue);
  }

  /** A phrase with those of these cues that hold for it, and with any "or more" after it. */
  Phrase complete(Phrase phrase, String text, String context) {
    Set<Cue> cues = EnumSet.noneOf(Cue.class);
    int begin = phrase.core().begin();
    for (Cue.Found one : found) {
      boolean holds =
          switch (one.cue()) {
            case BETWEEN, FROM -> phrase.shape() == Shape.RANGE;
            case OVER ->
                isShare(phrase)
                    || phrase.unit() == null
                    || (precedes(BOUNDED, context, one.edge())
                        && !(isTime(phrase) && precedes(DURATION, context, one.edge())));
            case PLUS_MINUS -> !context.startsWith("mean ", one.edge() - "mean ".length());
            case UNDER -> precedes(BOUNDED, context, one.edge());
            default -> true;
          };
      if (!holds) {
        break;
      }
      cues.add(one.cue() == Cue.OVER ? Cue.ABOVE : one.cue() == Cue.UNDER ? Cue.BELOW : one.cue());
      begin = one.edge();
    }
    int end = phrase.core().end();
    Matcher suffix = phrase.shape() == Shape.SINGLE ? matchAt(OR_MORE, context, end) : null;
    if (suffix != null) {
      cues.add(suffix.group(1) != null ? Cue.AT_LEAST : Cue.AT_MOST);
      end = Math.min(text.length(), suffix.end());
    }
    return new Phrase(new Span(begin, end), phrase.core(), phrase.shape(), phrase.members(), cues);
  }

  private static boolean isShare(Phrase phrase) {
    WrittenUnit unit = phrase.unit();
    return unit != null && unit.code().equals("%");
  }

  private static boolean isTime(Phrase phrase) {
    WrittenUnit unit = phrase.unit();
    SiScale scale = unit == null ? null : unit.meaning().scale();
    return scale != null && scale.code().equals("s");
  }
}
