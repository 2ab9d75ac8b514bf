package org.measeval.engines.internal.symbol.reading;

/** A font or an accent. */
public enum Mark {
  UPRIGHT,
  ITALIC,
  BOLD,
  CALLIGRAPHIC,
  BLACKBOARD,
  FRAKTUR,
  HAT,
  BAR,
  UNDERLINE,
  TILDE,
  ARROW,
  DOT,
  DOUBLE_DOT,
  OTHER_ACCENT;

  /** Whether a letter with this mark is another symbol than the letter without it. */
  boolean distinguishes() {
    return this != UPRIGHT && this != ITALIC;
  }
}
