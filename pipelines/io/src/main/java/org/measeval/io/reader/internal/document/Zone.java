package org.measeval.io.reader.internal.document;

import java.util.Locale;
import java.util.regex.Pattern;

/** The kinds of prose in a paper. */
public enum Zone {
  TITLE,
  ABSTRACT,
  BODY,
  CAPTION;

  private static final Pattern ABSTRACT_HEADING =
      Pattern.compile("(?i)(?:graphical |structured )?abstract[.:]?|a b s t r a c t");

  /** The zone that a heading opens. */
  public static Zone under(String heading) {
    return ABSTRACT_HEADING.matcher(heading).matches() ? ABSTRACT : BODY;
  }

  /** The name in the CAS and in results. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
