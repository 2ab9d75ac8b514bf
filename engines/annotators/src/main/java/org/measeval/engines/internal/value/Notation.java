package org.measeval.engines.internal.value;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.latex.Macros;

/** What a whole document says about how to read its quantities. For use by one thread. */
final class Notation {
  /** The notation of a text that says nothing about it. Threads may share this one. */
  static final Notation USUAL = new Notation(false, null);

  /** A macro that prints more than this is no number or unit. */
  private static final int MAX_MACRO = 80;

  private final boolean decimalCommas;
  private final @Nullable Macros macros;
  private final Map<String, String> printed = new HashMap<>();

  private Notation(boolean decimalCommas, @Nullable Macros macros) {
    this.decimalCommas = decimalCommas;
    this.macros = macros;
  }

  static Notation of(String document) {
    Macros macros = document.indexOf('\\') < 0 ? null : Macros.collect(document);
    return new Notation(DecimalCommas.occurIn(document), macros);
  }

  boolean hasDecimalCommas() {
    return decimalCommas;
  }

  /** The plain text that one of the author's macros without arguments prints, or "". */
  String macro(String name) {
    if (macros == null || !macros.defines(name)) {
      return "";
    }
    Macros defined = macros;
    return printed.computeIfAbsent(name, key -> print(defined, "\\" + key));
  }

  private static String print(Macros macros, String command) {
    String expanded = macros.expand(command);
    return expanded.equals(command) || expanded.length() > MAX_MACRO ? "" : PlainText.of(expanded);
  }
}
