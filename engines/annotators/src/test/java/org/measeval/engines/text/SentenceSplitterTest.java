package org.measeval.engines.text;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the cases, a bar parts the sentences. */
class SentenceSplitterTest {
  private static final Analysed AUTO = new Analysed(StructureAnnotator.MARKUP_AUTO);

  static List<String> prose() {
    return List.of(
        "See Fig. 1 and Eq. (3), cf. Ref. 4.|It is ca. 3.5 m, i.e. 11 ft.",
        "Smith et al. (2001) and Li et al. found it.|So did Wu et al.|The rest did not.",
        "It was held at 300 K.|Crystals grew at 5 °C.|Growth took 5 min.|10 ml was left.",
        "Acid from J. T. Baker Inc. (USA) killed E. coli in animal No. 6.|pH fell.",
        "They lack Ca.|Bones break by Ca. 1900 at 5 m a.s.l. in the U.S. Midwest.",
        "It was shown.[3]|Is it so?|\"Yes.\"|(See below.)|δ18O rose.",
        "1. Mix 5 g of it.|2. Wait.",
        "Let $a. B = c$ hold.|Then $x.$|We get \\[ y. \\]|Now \\[ z \\] where $z$ is odd.",
        "It is known \\cite{a. B}.|\\citet{b} agree.",
        "The mean was 5 .|The rest , e.g. Mars , is not .");
  }

  @ParameterizedTest
  @MethodSource("prose")
  void splitsTheSameHoweverTheTextIsWrapped(String marked) {
    String text = marked.replace('|', ' ');
    List<String> expected = List.of(marked.split("\\|", -1));
    assertThat(sentences(text)).isEqualTo(expected);
    assertThat(sentences(marked.replace('|', '\n'))).isEqualTo(expected);
    for (int width = 12; width < 80; width += 3) {
      String line = "(.{1,%d})(?: |$)".formatted(width);
      assertThat(sentences(text.replaceAll(line, "$1\n"))).isEqualTo(expected);
      assertThat(sentences(text.replaceAll(line, "$1\r\n"))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Results|The mass of the whole sample was 5 kg.|2.1 Sample preparation|We cut it in two.",
        "Highlights|• The sea rose by some 5 m in all|• Ice fell",
        "The cores were taken in\nGreenland and stored for a very long time at a pressure of 5\nPa."
      })
  void partsAHeadingFromTheNextLine(String marked) {
    assertThat(sentences(marked.replace('|', '\n')))
        .containsExactly(marked.replace('\n', ' ').split("\\|", -1));
  }

  @Test
  void leavesOutWhatIsSkipped() {
    assertThat(
            sentences(
                "\\section{Data}\nWe used\nGaussian noise. % Why. So\nIt is low.\n"
                    + "\\begin{tabular}{l}1. A\\end{tabular}\nand so on"))
        .containsExactly("Data", "We used Gaussian noise.", "It is low.", "and so on");
  }

  @Test
  void cutsAnEndlessSentenceIntoPieces() {
    assertThat(sentences("1.5 kg ".repeat(450))).hasSize(3);
  }

  @Test
  void partsNumeralsFromUnits() {
    assertThat(AUTO.spans(Token.class, "𝑃=1,250.5kg of CO2 ($\\mu$)."))
        .containsExactly("𝑃", "=", "1,250.5", "kg", "of", "CO2", "(", "$", "\\mu", "$", ")", ".");
  }

  @Test
  void keepsAHostsSentencesAndTokens() {
    String text = "One. Two.";
    assertThat(AUTO.spans(Sentence.class, text, jcas -> new Sentence(jcas, 0, 9).addToIndexes()))
        .containsExactly(text);
    assertThat(AUTO.spans(Token.class, text, jcas -> new Token(jcas, 0, 4).addToIndexes()))
        .containsExactly("One.");
  }

  private static List<String> sentences(String text) {
    return AUTO.spans(Sentence.class, text).stream().map(s -> s.replaceAll("\\s+", " ")).toList();
  }
}
