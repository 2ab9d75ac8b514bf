package org.measeval.engines.internal.unit;

import java.util.List;
import java.util.Locale;

/** The decimal prefixes of the SI. */
enum Prefix {
  ATTO(-18, "a"),
  FEMTO(-15, "f"),
  PICO(-12, "p"),
  NANO(-9, "n"),
  // The space is what is left of "$\mu$ m".
  MICRO(-6, "u", "μ", "μ "),
  MILLI(-3, "m"),
  CENTI(-2, "c"),
  DECI(-1, "d"),
  HECTO(2, "h"),
  KILO(3, "k"),
  MEGA(6, "M"),
  GIGA(9, "G"),
  TERA(12, "T"),
  PETA(15, "P"),
  EXA(18, "E"),
  ZETTA(21, "Z");

  private final int power;
  private final String symbols;

  Prefix(int power, String... symbols) {
    this.power = power;
    this.symbols = String.join(",", symbols);
  }

  int power() {
    return power;
  }

  /** The prefix in a UCUM code. */
  String code() {
    return symbols.substring(0, 1);
  }

  /** The ways to write it before a unit's symbol. */
  List<String> symbols() {
    return List.of(symbols.split(",", -1));
  }

  /** The way to write it before a unit's name. */
  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Prefix ofSymbol(String symbol) {
    for (Prefix prefix : values()) {
      if (prefix.symbols().contains(symbol)) {
        return prefix;
      }
    }
    throw new IllegalArgumentException("'%s' is no SI prefix".formatted(symbol));
  }
}
