package org.measeval.engines.internal;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CodePointsTest {
  @Property(seed = "1", tries = 200)
  void agreesWithString(@ForAll("texts") String text) {
    CodePoints offsets = new CodePoints(text);

    assertThat(offsets.length()).isEqualTo(text.codePointCount(0, text.length()));
    for (int i = 0; i <= offsets.length(); i++) {
      int unit = text.offsetByCodePoints(0, i);
      assertThat(offsets.toUtf16(i)).isEqualTo(unit);
      assertThat(offsets.fromUtf16(unit)).isEqualTo(i);
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "ρ", "𝑃", "\uD835", "\uDC43")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }
}
