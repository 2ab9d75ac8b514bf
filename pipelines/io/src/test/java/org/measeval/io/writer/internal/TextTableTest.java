package org.measeval.io.writer.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TextTableTest {

  @Property(seed = "1", tries = 200)
  void fitsTheWidthAndLosesNothing(
      @ForAll @Size(min = 1, max = 4)
          List<@Chars({'x', ' ', '\n'}) @StringLength(max = 90) String> rows,
      @ForAll @IntRange(min = 20, max = 200) int width) {
    String table =
        new TextTable<>(rows).column("A", row -> row).column("B", row -> row).layOut(width);

    assertThat(table.lines()).allMatch(line -> line.length() <= width);
    assertThat(table.replaceAll("[^x]", ""))
        .isEqualTo(String.join("", rows).replaceAll("[^x]", "").repeat(2));
  }

  @Test
  void aPaperCannotSteerTheTerminal() {
    String table = new TextTable<>(List.of("a\u001B[2Jb")).column("A", row -> row).layOut(0);

    assertThat(table).endsWith("\na [2Jb\n");
  }
}
