package org.measeval.io.reader.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How papers in any format name their parts. */
public final class Conventions {
  private static final Pattern REFERENCES =
      Pattern.compile(
          "(?iu)(?:[\\dIVX]{1,4}\\.? |■ ?)?(?:references?(?: and notes| cited| list)?|bibliography"
              + "|notes and references|(?:literature|works) cited)[.:]?");
  private static final Pattern DOI = Pattern.compile("10\\.\\d{4,9}/[^\\s\"{}]{0,200}[\\p{Alnum}]");

  private Conventions() {}

  /** Whether a heading opens the list of references. */
  public static boolean opensReferences(String heading) {
    return REFERENCES.matcher(heading).matches();
  }

  /** The first DOI in a text. */
  public static @Nullable String doiIn(String text) {
    Matcher doi = DOI.matcher(text);
    return doi.find() ? doi.group() : null;
  }
}
