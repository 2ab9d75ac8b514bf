package org.measeval.engines.internal.unit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Resources;
import org.measeval.engines.internal.Span;

/** Tells from the words around it what a lone "in", "g" or "C" means, by the rules of a table. */
final class UnitSenses {
  private static final int REACH_BEFORE = 100;
  private static final int REACH_AFTER = 60;
  private static final Map<String, List<Rule>> RULES = read();

  private UnitSenses() {}

  private record Rule(Pattern pattern, String meaning) {}

  /** The meaning of an entry at a place, or null if it is no unit there. */
  static @Nullable UnitMeaning of(UnitLexicon.Entry entry, String text, int number, Span unit) {
    List<Rule> rules = RULES.get(entry.spelling());
    if (rules == null || entry.custom()) {
      return entry.meaning();
    }
    String nearby =
        text.substring(Math.max(0, number - REACH_BEFORE), number)
            + "⟦"
            + text.substring(Math.max(number, unit.begin() - REACH_AFTER), unit.begin())
            + "⟧"
            + text.substring(unit.end(), Math.min(text.length(), unit.end() + REACH_AFTER));
    for (Rule rule : rules) {
      if (rule.pattern.matcher(nearby).find()) {
        return switch (rule.meaning) {
          case "+" -> entry.meaning();
          case "-" -> null;
          default -> UnitMeaning.parse(rule.meaning);
        };
      }
    }
    return entry.meaning();
  }

  private static Map<String, List<Rule>> read() {
    Map<String, List<Rule>> rules = new HashMap<>();
    for (String line : Resources.lines(UnitSenses.class, "senses.txt")) {
      int patternBegin = line.indexOf(" | ");
      int patternEnd = line.lastIndexOf(" | ");
      Pattern pattern = Pattern.compile(line.substring(patternBegin + 3, patternEnd));
      Rule rule = new Rule(pattern, line.substring(patternEnd + 3));
      for (String spelling : line.substring(0, patternBegin).split(" ", -1)) {
        rules.computeIfAbsent(spelling, key -> new ArrayList<>()).add(rule);
      }
    }
    return rules;
  }
}
