package org.measeval.engines.internal.unit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The powers of the base units in a unit. Angles and bits count as bases, so that a degree does not
 * become a plain number.
 *
 * @param powers the power of each base unit that has one
 */
record Dimensions(Map<String, Integer> powers) {
  static final Dimensions NONE = new Dimensions(Map.of());

  private static final List<String> BASES =
      List.of("kg", "mol", "A", "cd", "bit", "rad", "m", "s", "K", "sr");

  /** Where base units would hide what is measured, the customary derived unit stands for them. */
  private static final Map<Dimensions, String> NAMES =
      names(
          """
          N=kg.m/s2 Pa=kg/m/s2 J=kg.m2/s2 W=kg.m2/s3 C=A.s V=kg.m2/s3/A Ohm=kg.m2/s3/A2
          S=A2.s3/kg/m2 F=A2.s4/kg/m2 T=kg/s2/A Wb=kg.m2/s2/A H=kg.m2/s2/A2 Pa.s=kg/m/s
          W/m2=kg/s3 W/m/K=kg.m/s3/K W/m2/K=kg/s3/K J/K=kg.m2/s2/K J/kg=m2/s2 J/kg/K=m2/s2/K
          J/mol=kg.m2/s2/mol J/mol/K=kg.m2/s2/mol/K W/kg=m2/s3 V/m=kg.m/s3/A S/m=A2.s3/kg/m3
          Ohm.m=kg.m3/s3/A2 C/kg=A.s/kg C/m2=A.s/m2 F/kg=A2.s4/kg2/m2 F/m=A2.s4/kg/m3
          F/m2=A2.s4/kg/m4 m2/V/s=A.s2/kg V/K=kg.m2/s3/A/K V/s=kg.m2/s4/A
          """);

  static Dimensions of(String base) {
    return new Dimensions(Map.of(base, 1));
  }

  Dimensions times(Dimensions other, int power) {
    Map<String, Integer> product = new HashMap<>(powers);
    other.powers.forEach((base, own) -> product.merge(base, own * power, Integer::sum));
    product.values().removeIf(sum -> sum == 0);
    return new Dimensions(Map.copyOf(product));
  }

  /** The UCUM code of the coherent SI unit. */
  String code() {
    List<Ucum.Term> terms = new ArrayList<>();
    for (String base : BASES) {
      Integer power = powers.get(base);
      if (power != null) {
        terms.add(new Ucum.Term(base, power));
      }
    }
    return NAMES.getOrDefault(this, new Ucum(terms).code());
  }

  private static Map<Dimensions, String> names(String table) {
    Map<Dimensions, String> names = new HashMap<>();
    for (String entry : table.strip().split("\\s", -1)) {
      String[] sides = entry.split("=", -1);
      Dimensions dimensions = NONE;
      for (Ucum.Term term : Ucum.parse(sides[1]).terms()) {
        dimensions = dimensions.times(of(term.symbol()), term.exponent());
      }
      names.put(dimensions, sides[0]);
    }
    return Map.copyOf(names);
  }
}
