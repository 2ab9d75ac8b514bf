package org.measeval.engines.internal.value;

/** Shows a written quantity to a reader without its LaTeX or HTML. */
public final class Markup {
  private Markup() {}

  /** The text as the grammar sees it: {@code $5\,\mu$m$^2$} becomes "5 μm^2". */
  public static String rendered(String written) {
    return Siunitx.joinPrefixes(PlainText.of(written))
        .replace(PlainTextRenderer.OPAQUE, "")
        .strip();
  }
}
