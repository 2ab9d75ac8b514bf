package org.measeval.engines.internal.tagging;

import java.util.Set;
import org.measeval.engines.internal.Span;

/**
 * The smallest thing that the taggers label: a run of letters, a numeral or one other character.
 *
 * @param span where it is in the text
 * @param form what the model reads in its place
 * @param afterSpace whether a space sets it off from the word before
 */
record Word(Span span, String form, boolean afterSpace) {
  private static final Set<String> NEVER_FIRST =
      Set.of(",", ".", ";", ":", ")", "]", "-", "–", "/", "=", "and", "or");
  private static final Set<String> NEVER_LAST =
      Set.of(",", ";", ":", "(", "[", "/", "=", "and", "or", "the");

  /** Tells case and spacing to encoders whose vocabularies drop them: a number below 12. */
  int shape() {
    return 2 * letterCase() + (afterSpace ? 1 : 0);
  }

  boolean canOpen() {
    return !NEVER_FIRST.contains(form);
  }

  boolean canClose() {
    return !NEVER_LAST.contains(form);
  }

  boolean isAlphanumeric() {
    return Character.isLetterOrDigit(form.codePointAt(0));
  }

  private int letterCase() {
    if (!Character.isLetter(form.codePointAt(0))) {
      return form.charAt(0) == '0' ? 4 : 5;
    }
    long capitals = form.chars().filter(Character::isUpperCase).count();
    if (capitals == 0) {
      return 0;
    }
    if (capitals == form.length()) {
      return 2;
    }
    return capitals == 1 && Character.isUpperCase(form.charAt(0)) ? 1 : 3;
  }
}
