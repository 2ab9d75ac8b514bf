package org.measeval.engines.internal.latex;

import java.util.HashMap;
import java.util.Map;

/**
 * Searches ahead for a scanner that only moves forward. It remembers each answer, so a thousand
 * openers that are never closed cost one pass over the text, not a thousand.
 */
final class Lookahead {
  private final String text;
  private final Map<String, Integer> found = new HashMap<>();

  Lookahead(String text) {
    this.text = text;
  }

  /** The next offset of a string, or the length of the text. */
  int next(String wanted, int from) {
    int at = found.getOrDefault(wanted, -1);
    if (at < from) {
      at = text.indexOf(wanted, from);
      at = at < 0 ? text.length() : at;
      found.put(wanted, at);
    }
    return at;
  }

  /** The next offset of a command that is not the start of a longer one. */
  int nextCommand(String command, int from) {
    int at = next(command, from);
    while (at + command.length() < text.length()
        && LatexSource.isLetter(text.charAt(at + command.length()))) {
      at = next(command, at + 1);
    }
    return at;
  }
}
