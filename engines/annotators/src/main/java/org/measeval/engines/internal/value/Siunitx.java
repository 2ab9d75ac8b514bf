package org.measeval.engines.internal.value;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.latex.LatexGlyphs;

/** Spells the commands of the siunitx package as the words that they are named after. */
final class Siunitx {
  /** For each command, what stands before each of its arguments. */
  private static final Map<String, List<String>> JOINTS =
      Map.ofEntries(
          entry("SI", List.of("", " ")),
          entry("qty", List.of("", " ")),
          entry("SIlist", List.of("", " ")),
          entry("qtylist", List.of("", " ")),
          entry("qtyproduct", List.of("", " ")),
          entry("SIrange", List.of("", " to ", " ")),
          entry("qtyrange", List.of("", " to ", " ")),
          entry("numrange", List.of("", " to ")),
          entry("num", List.of("")),
          entry("numlist", List.of("")),
          entry("numproduct", List.of("")),
          entry("ang", List.of("")),
          entry("si", List.of(" ")),
          entry("unit", List.of(" ")));

  private static final Set<String> PREFIXES =
      Set.of(
          "atto femto pico nano micro milli centi deci hecto kilo mega giga tera peta"
              .split(" ", -1));

  private static final Map<String, String> RESPELT =
      Map.ofEntries(
          entry("degreeCelsius", "°C"),
          entry("celsius", "°C"),
          entry("degree", "°"),
          entry("astronomicalunit", "AU"),
          entry("atomicmassunit", "amu"),
          entry("nauticalmile", "nmi"),
          entry("angstrom", "angstrom"),
          entry("l", "l"),
          entry("L", "L"),
          entry("ohm", "ohm"));

  /** Commands of journal styles, and the shorthands that authors define most often. */
  private static final Map<String, String> OUTSIDE =
      Map.ofEntries(
          entry("micron", "μm"),
          entry("um", "μm"),
          entry("kms", "km/s"),
          entry("Msun", "M⊙"),
          entry("msun", "M⊙"),
          entry("Rsun", "R⊙"),
          entry("Lsun", "L⊙"),
          entry("degr", "°"),
          entry("ohm", "Ω"),
          entry("percent", "%"));

  private Siunitx() {}

  static boolean isCommand(String name) {
    return JOINTS.containsKey(name);
  }

  static List<String> joints(String command) {
    return JOINTS.getOrDefault(command, List.of());
  }

  /** The spelling of a unit macro, or null if the command is some other one. */
  static @Nullable String word(String name, char previous) {
    boolean prefix = PREFIXES.contains(name);
    boolean other = LatexGlyphs.of(name) != null || LatexGlyphs.isFormatting(name);
    if (other && !prefix && !RESPELT.containsKey(name)) {
      return null;
    }
    String gap = Character.isLetterOrDigit(previous) && previous != 'μ' ? " " : "";
    return gap + RESPELT.getOrDefault(name, name) + (prefix ? "-" : "");
  }

  /** A text without the hyphen that {@link #word} puts after a prefix. */
  static String joinPrefixes(String text) {
    String joined = text;
    for (String prefix : PREFIXES) {
      joined = joined.replace(prefix + "-", prefix);
    }
    return joined;
  }

  /** The spelling of a unit macro that is used outside siunitx, or null. */
  static @Nullable String wordOutside(String name) {
    return OUTSIDE.get(name);
  }
}
