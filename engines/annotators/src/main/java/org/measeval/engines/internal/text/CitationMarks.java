package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;

/** Finds numbered citations such as "[3, 5-7]", and leaves what may be an interval. */
final class CitationMarks {
  private static final Pattern MARK =
      Pattern.compile("\\[[1-9]\\d{0,2}((?:\\s{0,2}[,;–-]\\s{0,2}[1-9]\\d{0,2}){0,30})\\]");
  private static final Pattern ONE_MORE = Pattern.compile("\\D++\\d++");
  private static final Set<String> BEFORE_INTERVAL =
      Set.of("interval", "range", "within", "between", "of", "is", "was", "CI", "IQR");

  private CitationMarks() {}

  /** The marks, in order. */
  static List<Skip> in(String text) {
    List<Skip> marks = new ArrayList<>();
    Matcher mark = MARK.matcher(text);
    while (mark.find()) {
      Span span = new Span(mark.start(), mark.end());
      boolean pair = ONE_MORE.matcher(mark.group(1)).matches();
      if (!isIndex(text, span) && !(pair && isInterval(text, span))) {
        marks.add(new Skip(span, Skip.CITATION));
      }
    }
    return marks;
  }

  /** Whether the brackets belong to a name, as in "x[1]" and "calix[4]arene". */
  private static boolean isIndex(String text, Span span) {
    return Words.before(text, span.begin()).length() == 1 || !Words.at(text, span.end()).isEmpty();
  }

  private static boolean isInterval(String text, Span span) {
    int before = Whitespace.skipBack(text, span.begin(), 0);
    int after = Whitespace.skip(text, span.end(), text.length());
    String next = Words.at(text, after);
    boolean unit =
        next.isEmpty()
            ? text.startsWith("%", after) || text.startsWith("°", after)
            : next.length() <= 3
                && !Words.CONNECTIVES.contains(next)
                && !Words.OPENERS.contains(next);
    return unit
        || BEFORE_INTERVAL.contains(Words.before(text, before))
        || (before > 0 && "0123456789%=∈×".indexOf(text.charAt(before - 1)) >= 0);
  }
}
