package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;

/**
 * Finds the reference lists of a plain text. A list needs its heading and lasts only while years
 * keep coming, so the word "References" in a table of contents costs no prose.
 */
final class ReferenceLists {
  private static final String NUMBERING = "[#*\\h]{0,9}(?:[\\dIVX]{1,4}\\.?\\h{1,4})?(?=\\p{Lu})";
  private static final Pattern HEADING =
      Pattern.compile(
          NUMBERING
              + "(?i:references(?: and notes| cited)?|reference list|bibliography"
              + "|(?:literature|works) cited)[:*\\h]{0,4}");
  private static final Pattern NEXT_SECTION =
      Pattern.compile(
          "#{1,6} |"
              + NUMBERING
              + "(?i:appendix|appendices|acknowledge?ments?|supplementary|supporting information"
              + "|figure (?:captions|legends)|(?:fig\\.|figure|table) \\d"
              + "|(?:abstract|introduction|methods|materials and methods|results):?$)");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:1[89]|20)\\d\\d(?!\\d)");

  /** The most characters between two years of one list. Author lists can be long. */
  private static final int LONGEST_ENTRY = 900;

  /** The most characters that an entry has after its year. */
  private static final int LONGEST_TAIL = 300;

  private ReferenceLists() {}

  /** The lists with their headings, in order. */
  static List<Skip> in(String text) {
    List<Skip> lists = new ArrayList<>();
    List<Span> lines = Whitespace.lines(text, new Span(0, text.length()));
    for (int i = 0; i < lines.size(); i++) {
      if (over(HEADING, text, lines.get(i)).matches()) {
        int last = lastLine(text, lines, i);
        if (last > i) {
          lists.add(
              new Skip(new Span(lines.get(i).begin(), lines.get(last).end()), Skip.REFERENCES));
          i = last;
        }
      }
    }
    return lists;
  }

  private static int lastLine(String text, List<Span> lines, int heading) {
    int dated = heading;
    int end = heading + 1;
    for (; end < lines.size(); end++) {
      Span line = lines.get(end);
      if (line.begin() - lines.get(dated).end() > LONGEST_ENTRY
          || over(NEXT_SECTION, text, line).lookingAt()
          || over(HEADING, text, line).matches()) {
        break;
      }
      if (over(YEAR, text, line).find()) {
        dated = end;
      }
    }
    int last = dated;
    while (dated > heading
        && last + 1 < end
        && lines.get(last + 1).end() - lines.get(dated).end() <= LONGEST_TAIL
        && adjoin(text, lines.get(last), lines.get(last + 1))) {
      last++;
    }
    return last;
  }

  private static boolean adjoin(String text, Span line, Span next) {
    return Whitespace.blankLines(text.substring(line.end(), next.begin())).isEmpty();
  }

  private static Matcher over(Pattern pattern, String text, Span line) {
    return pattern.matcher(text).region(line.begin(), line.end());
  }
}
