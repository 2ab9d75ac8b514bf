package org.measeval.engines.internal.unit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitLexiconTest {

  @Test
  void everySpellingHasACodeThatParsesBackOrANote() {
    assertThat(UnitLexicon.builtIn().entries())
        .hasSizeGreaterThan(1000)
        .allSatisfy(
            entry -> {
              UnitMeaning meaning = entry.meaning();
              if (meaning.ucum() == null) {
                assertThat(meaning.note()).as(entry.spelling()).isNotBlank();
              } else if (meaning.scale() != null) {
                SiScale scale = Objects.requireNonNull(meaning.scale());
                SiScale again = Objects.requireNonNull(SiScale.of(Ucum.parse(meaning.code())));
                assertThat(again.toSi(BigDecimal.ONE))
                    .isEqualByComparingTo(scale.toSi(BigDecimal.ONE));
                assertThat(scale.differenceToSi(BigDecimal.ONE)).as(entry.spelling()).isPositive();
              }
            });
  }

  /** Sizes from the definitions of the units; the first rows are those the library has wrong. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          mrem,  1e-5,              Sv
          hp,    745.699872,        W
          keV,   1.602176634e-16,   J
          Mpc,   3.0856775815e22,   m
          mmHg,  133.322387,        Pa
          inHg,  3386.38864,        Pa
          cmH2O, 98.0665,           Pa
          mTorr, 0.133322368,       Pa
          ksi,   6894757.29,        Pa
          acre,  4046.8564224,      m2
          bbl,   0.158987295,       m3
          lbf,   4.44822162,        N
          kgf,   9.80665,           N
          Btu,   1054.35,           J
          cSt,   1e-6,              m2/s
          Mx,    1e-8,              Wb
          mCi,   3.7e7,             Bq
          mJy,   1e-29,             W/m2/Hz
          mas,   4.84813681e-9,     rad
          MiB,   8388608,           bit
          fb,    1e-43,             m2
          Mm,    1e6,               m
          mM,    1,                 mol/m3
          """)
  void convertsToCoherentSi(String spelling, double size, String siUnit) {
    UnitLexicon.Entry entry = Objects.requireNonNull(UnitLexicon.builtIn().get(spelling));
    SiScale scale = Objects.requireNonNull(entry.meaning().scale());
    assertThat(scale.toSi(BigDecimal.ONE).doubleValue()).isCloseTo(size, withinPercentage(1e-6));
    assertThat(scale.code()).isEqualTo(siUnit);
  }
}
