package org.measeval.evaluation.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OutcomesTest {
  private final Outcomes outcomes = new Outcomes();

  @BeforeEach
  void addAnOverconfidentModel() {
    outcomes.addGoldItems(200);
    for (int i = 0; i < 100; i++) {
      outcomes.add(0.99, i < 80);
      outcomes.add(0.5, i < 30);
    }
  }

  @Test
  void theFitMapsConfidencesToHowOftenTheyAreRight() {
    assertThat(outcomes.fit().apply(0.99)).isCloseTo(0.8, within(0.01));
    assertThat(outcomes.fit().apply(0.5)).isCloseTo(0.3, within(0.01));
  }

  @Test
  void theTableGivesPrecisionAndRecallByThreshold() {
    assertThat(outcomes.table().replaceAll(" +", " "))
        .contains("0.4-0.6 100 0.50 0.30 | 0.4 0.55 0.55")
        .contains("0.6-0.8 0 - - | 0.6 0.80 0.40");
  }
}
