package org.measeval.io.reader.internal.pdf;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes line breaks. The paper's own spelling elsewhere says whether a hyphen is the word's. */
final class Hyphenation {
  private static final Pattern WORD = Pattern.compile("\\p{L}+");
  private static final Pattern BROKEN = Pattern.compile("(?<!\\p{L})(\\p{L}+)[-‐]$");
  private static final Pattern COMPOUND = Pattern.compile("(?<!\\p{L})(?=(\\p{L}++-\\p{L}++))");

  /** A range, a product or a quotient goes on without a space. */
  private static final Pattern OPEN_END = Pattern.compile("\\S[-‐–−/·∙⋅]$");

  private static final Set<String> CONJUNCTIONS = Set.of("and", "or", "to");

  /** Words that keep the hyphen before them, though the paper never uses them alone. */
  private static final Set<String> SUFFIXES =
      Set.of("based", "dependent", "derived", "fold", "free", "induced", "related", "specific");

  private final Set<String> spellings = new HashSet<>();

  Hyphenation(List<Line> lines) {
    boolean afterBreak = false;
    for (Line line : lines) {
      String text = line.text().toLowerCase(Locale.ROOT);
      Matcher broken = BROKEN.matcher(text);
      boolean breaks = broken.find();
      String whole = breaks ? text.substring(0, broken.start()) : text;
      WORD.matcher(whole).results().skip(afterBreak ? 1 : 0).forEach(w -> spellings.add(w.group()));
      COMPOUND.matcher(whole).results().forEach(compound -> spellings.add(compound.group(1)));
      afterBreak = breaks;
    }
  }

  /** Whether the last character of a line is a hyphen that only the line break put there. */
  boolean splitsWord(Line line, Line next) {
    Matcher head = BROKEN.matcher(line.text());
    Matcher tail = WORD.matcher(next.text());
    if (!head.find() || !tail.lookingAt()) {
      return false;
    }
    String first = head.group(1).toLowerCase(Locale.ROOT);
    String second = tail.group().toLowerCase(Locale.ROOT);
    if (spellings.contains(first + second) || spellings.contains(first + "-" + second)) {
      return spellings.contains(first + second);
    }
    boolean twoWords =
        SUFFIXES.contains(second)
            || (next.text().startsWith("-", tail.end()) && spellings.contains(second))
            || (first.length() > 3
                && second.length() > 3
                && first.length() + second.length() > 8
                && spellings.contains(first)
                && spellings.contains(second));
    return !twoWords
        && first.length() > 1
        && !CONJUNCTIONS.contains(second)
        && Character.isLowerCase(line.text().charAt(head.end(1) - 1))
        && Character.isLowerCase(next.text().charAt(0));
  }

  /** Whether the break after a line stands for a space. */
  static boolean leavesSpace(Line line, Line next) {
    // "10- and 20-fold" keeps its space.
    boolean suspended = line.text().endsWith("-") && next.text().matches("(?s)(?:and|or|to) .*");
    return suspended || !OPEN_END.matcher(line.text()).find();
  }
}
