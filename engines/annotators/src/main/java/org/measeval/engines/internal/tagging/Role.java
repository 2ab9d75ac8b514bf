package org.measeval.engines.internal.tagging;

import java.util.Locale;

/** What a span can be to a quantity, in the order of the context graph's scores. */
public enum Role {
  ENTITY(0),
  PROPERTY(3),
  QUALIFIER(6);

  /** Where the role's scores for starting, ending and holding a span begin. */
  final int firstScore;

  Role(int firstScore) {
    this.firstScore = firstScore;
  }

  /** How the names of this role's settings begin, as in entityThreshold. */
  String settingPrefix() {
    return name().toLowerCase(Locale.ROOT);
  }
}
