package org.measeval.engines.internal.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnitFileTest {

  @Test
  void addsUnitsThatTakePrefixesAndFormCompounds(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("units.txt");
    Files.writeString(file, "furlong(s), fur = 201.168 m; prefixes k\nppt = [pptr]\nC = Cel\n");
    assertThat(new Readings(file).describe("It ran 2 kilofurlongs at 3 fur/s, 4 ppt and 25 C."))
        .isEqualTo(
            "2 10*3.201168.10*-3.m = 402336 m; 3 201168.10*-3.m/s = 603.504 m/s;"
                + " 4 [pptr] = 4E-12 1; 25 Cel = 298.15 K");
    assertThat(Readings.BUILT_IN.describe("It held 4 ppt.")).isEqualTo("4 ? (note)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void readsAFileAsEditorsSaveIt(String charset, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("units.txt");
    String mark = charset.equals("UTF-8") ? "\uFEFF" : "";
    Files.writeString(
        file, mark + "# mine\r\n\r\n µfur\t=\u00a02 mm ;\r\n", Charset.forName(charset));
    assertThat(new Readings(file).describe("It is 3 μfur.")).isEqualTo("3 2.mm = 0.006 m");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fur 201 m            | has no '='
          fur = 201 metres     | 'metres' is no UCUM unit
          fur = m//s           | 'm//s' is no UCUM code
          fur = 0 m            | positive factor
          fur =                | positive factor
          = m                  | a spelling must have
          fur = m; prefixes x  | 'x' is no SI prefix
          fur = m; plural      | none of the options
          """)
  void namesTheLineAndTheFault(String line, String fault, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("units.txt");
    Files.writeString(file, "# mine\n" + line);
    assertThatIOException()
        .isThrownBy(() -> QuantityReader.create(file))
        .withMessageContainingAll(file + ", line 2", fault, "Write each unit like");
  }

  @Test
  void namesAMissingFile(@TempDir Path folder) {
    assertThatIOException()
        .isThrownBy(() -> QuantityRepair.create(folder.resolve("absent.txt")))
        .withMessageContainingAll("absent.txt", "Check its path");
  }
}
