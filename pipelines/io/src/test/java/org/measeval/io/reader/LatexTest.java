package org.measeval.io.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.measeval.io.reader.Reading.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.measeval.io.reader.internal.Input;

class LatexTest {
  private static final String OPENING = "\\documentclass{article}\n\\begin{document}\n";

  @Test
  void keepsTheCharactersOfASingleFile() throws IOException {
    String latex =
        """
        \\documentclass{article}
        \\newcommand{\\ice}{Ice}
        \\title{\\ice{} \\emph{cores}}
        \\begin{document}
        \\begin{abstract}It is 3 ppm.\\end{abstract}
        % \\section{Old}
        \\section*{Methods}
        \\caption[Short]{Cores at 5 K} It was 9 m.
        """;
    Reading reading = Reading.of("paper.txt", latex);

    assertThat(reading.text()).isEqualTo(latex);
    assertThat(reading.info().getMarkup()).isEqualTo("latex");
    assertThat(reading.info().getTitle()).isEqualTo("Ice cores");
    assertThat(reading.locationOf("3 ppm")).isEqualTo("line 5 | Abstract | abstract");
    assertThat(reading.locationOf("5 K")).isEqualTo("line 8 | Methods | caption");
    assertThat(reading.locationOf("9 m")).isEqualTo("line 8 | Methods | body");
  }

  @Test
  void joinsPartsAndExpandsMacros(@TempDir Path folder) throws IOException {
    write(folder, "defs.tex", "\\newcommand{\\depth}[1]{#1 km}% no line end");
    write(
        folder,
        "parts/one.tex",
        "\\section{One}\r\nAt \\depth{\r\n3} it is\r\n\\input value  deep.\r\n");
    write(folder, "value.tex", "42 m\n\\endinput\nnotes");
    write(
        folder,
        "parts/two.tex",
        "\\documentclass{subfiles}\n\\begin{document}\nLast.\\end{document}");
    write(
        folder,
        "main.tex",
        "\\input{defs}"
            + OPENING
            + "\\include{parts/one} Then\n% \\input{old}\n\\subfile{parts/two}");

    Reading reading = Reading.of(folder);

    assertThat(reading.text())
        .containsIgnoringWhitespaces("At 3 km it is 42 m deep. Then")
        .contains("end\n\\documentclass{article}")
        .doesNotContain("notes", "subfiles");
    assertThat(reading.warnings()).isEmpty();
    assertThat(reading.locationOf("42 m")).isEqualTo("value.tex | line 1 | One | body");
    assertThat(reading.locationOf("deep")).isEqualTo("one.tex | line 4 | One | body");
    assertThat(reading.locationOf("Then")).isEqualTo("main.tex | line 3 | One | body");
    assertThat(reading.locationOf("Last")).isEqualTo("two.tex | line 3 | One | body");
  }

  @Test
  void readsEachPaperOnceAndALooseFragmentByItself(@TempDir Path folder) throws IOException {
    Path body = write(folder, "body.tex", "Text.");
    Path loose = write(folder, "loose.tex", "Notes.");
    Path main = write(folder, "main.tex", OPENING + "\\input{body}");

    assertThat(Reading.inputs(folder)).extracting(Input::file).containsExactly(loose, main);
    assertThat(Reading.inputs(body, loose, main))
        .extracting(Input::file)
        .containsExactly(loose, main);
    assertThat(Reading.of(body).text()).isEqualTo("Text.");
  }

  @Test
  void readsFilesThatIncludeEachOther(@TempDir Path folder) throws IOException {
    write(folder, "a.tex", "A \\input{b}");
    write(folder, "b.tex", "B \\input{a}");

    Reading reading = Reading.of(folder);

    assertThat(reading.text()).startsWith("A B");
    assertThat(reading.warnings()).containsExactly("Skipped \\input{a}: the file includes itself.");
  }

  @Test
  void staysInsideThePapersFolder(@TempDir Path folder) throws IOException {
    Path outside = write(folder, "outside.tex", "OUTSIDE");
    Path main =
        write(
            folder,
            "paper/main.tex",
            "\\input{../outside} \\input{" + outside + "} \\input{link} \\input{gone}");
    Files.createSymbolicLink(folder.resolve("paper/link.tex"), outside);

    Reading reading = Reading.of(main);

    assertThat(reading.text()).doesNotContain("OUTSIDE");
    assertThat(reading.warnings())
        .contains("Skipped \\input{gone}: the file is missing.")
        .filteredOn(warning -> warning.endsWith("outside the paper's folder."))
        .hasSize(3);
  }

  @Test
  void leavesARunawayMacroAndReadsTheRest(@TempDir Path folder) throws IOException {
    write(folder, "defs.tex", "\\def\\loop{\\loop\\loop}\\def\\km{km}");
    Reading reading = Reading.of(write(folder, "main.tex", "\\input{defs} \\loop 5 \\km."));

    assertThat(reading.text()).endsWith("\\loop 5 km.");
    assertThat(reading.warnings()).singleElement().asString().startsWith("Left \\loop unexpanded");
  }

  @Test
  void refusesIncludesBeyondTheLimits(@TempDir Path folder) throws IOException {
    for (int i = 0; i < 25; i++) {
      write(folder, "deep" + i + ".tex", "\\input{deep" + (i + 1) + "}");
      write(folder, "wide" + i + ".tex", ("\\input{wide" + (i + 1) + "}").repeat(9));
    }
    assertThatThrownBy(() -> Reading.of(folder.resolve("deep0.tex")))
        .hasMessageContaining("deep0.tex: it has more than 20 levels of \\input");
    assertThatThrownBy(() -> Reading.of(folder.resolve("wide15.tex")))
        .hasMessageContaining("more than 2,000 \\input commands");
  }
}
