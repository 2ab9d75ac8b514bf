package org.measeval.engines.internal.unit;

import org.jspecify.annotations.Nullable;

/**
 * One factor of a compound unit, with its exponent applied.
 *
 * @param end the offset after it
 * @param meaning what it stands for
 * @param power its written exponent
 * @param entry its entry in the lexicon; null for a group, a number or an unknown word
 * @param known whether it is more than a word that was taken on trust
 */
record Factor(
    int end, UnitMeaning meaning, int power, UnitLexicon.@Nullable Entry entry, boolean known) {

  /** The code of the unit without prefix and exponent, or the empty string. */
  String base() {
    return entry == null ? "" : entry.base();
  }

  Factor raised(@Nullable Exponent exponent) {
    return exponent == null
        ? this
        : new Factor(exponent.end(), exponent.raise(meaning), exponent.power(), entry, known);
  }
}
