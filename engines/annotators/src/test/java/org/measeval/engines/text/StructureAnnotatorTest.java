package org.measeval.engines.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.type.DocumentInfo;
import org.measeval.type.DocumentWarning;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/** In the cases, «guillemets» mark what must be found. */
class StructureAnnotatorTest {
  private static final Analysed AUTO = new Analysed(StructureAnnotator.MARKUP_AUTO);
  private static final Analysed LATEX = new Analysed(StructureAnnotator.MARKUP_LATEX);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Let «$x$», «$ y $», «\\(z\\)», «$$a$$» and «\\[b\\]» be.",
        "«$a$»«$b$» and «$\\sim$»5 km or 10«$^3$» m, «$5$» and «$2 \\times$»3",
        "«\\begin{align*} a &= b \\\\[2pt] \\begin{cases} $c$ \\end{cases} \\end{align*}»",
        "«$x \\text{ if $y$ is odd}$» holds",
        "Of «\\ensuremath{\\rho_{0}}», «\\beq x \\eeq» and «\\be \\beta \\eeta \\ee» but \\bea",
        "It costs $5 and $10, or $5-$10, so «$n$» is small.",
        "From 5$ to 10$ for «$n$» items, US$3 million and US$4 million.",
        "A price of \\$5 and «$p = \\$6$».",
        "A slip $x is here and «$y$» and «$z$» follow.",
        "A slip x$ is here, «$y$» too.",
        "Open $x\n\nand «$y$».",
        "Open $$x and \\[ y and \\( z\n\n«$$a$$» «\\[b\\]» «\\(c\\)»",
        "\\begin{equation} x\n«\\begin{equation} y \\end{equation}»",
        "«$\\frac{a{b}$» and «$c$»",
        "A line\\\\[2pt] and \\verb|$| and «$x$» % $y$",
        "«\\begin{equation} a % \\end{equation}\n b \\end{equation}»",
        "Indeed , «\\ [ x _ 1 \\ ]» , indexed by «\\ ( i\\ )» , see Eq.\\ (3) .",
        "\\begin{tabular}{l} $a$ \\end{tabular} \\newcommand{\\b}{$b$} «$c$»"
      })
  void findsMath(String marked) {
    assertThat(LATEX.spans(MathRegion.class, text(marked))).isEqualTo(expected(marked));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5\\% of it «% not 6»\nand\\\\«% this»",
        "«\\documentclass{a}\n\\def\\x{1}»\n«\\begin{document}»A«\\end{document}\nnotes»",
        "«\\usepackage{a}» «\\title{»T«}» «\\date{1}» «\\begin{document}»",
        "See «\\citep[p.~5]{a2001,\nb}» and «\\eqref{eq:1}» [3].",
        "«\\begin{figure}[h]»«\\includegraphics[width=5cm]{a}»«\\caption{»At 5 K«}»«\\end{figure}»",
        "«\\begin{verbatim}\n5 % $\n\\end{verbatim}» and «\\url{a%20b}» stay",
        "«\\begin{tabular}{l}\\begin{tabular}{l}1\\end{tabular} 2\\end{tabular}» 3",
        "«\\begin{tabular}{l}1\\end{tabular}» 2 «\\begin{tabular}{l}3\\end{tabular}»",
        "«\\begin{thebibliography}{9}\\bibitem{a} 12 pp.\\end{thebibliography}»",
        "«\\iffalse 5 kg \\fill \\fi» 6 kg",
        "A«\\\\[0.5cm]» B«\\\\*[-1ex]»\\\\[5 mg] «\\vskip 3pt plus 1pt» 5 cm «\\kern-.2em»",
        "«\\hrule height 1.5pt width\\linewidth» «\\parbox[t]{5cm}»{5 kg} «\\parindent=0pt» 3 in all",
        "$$x «\\label{eq:x}»$$",
        "«\\cite»{open and 5 kg"
      })
  void skipsWhatIsNotProse(String marked) {
    assertThat(LATEX.spans(SkippedRegion.class, text(marked))).isEqualTo(expected(marked));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Of $n$ cases 5% were lost \\textit{here}.",
        "«\\section{»A«}»\n5 «% a comment»",
        "It was 5 K.\n«References\nAbel, A., 2001. Ice. 12, 3-4.\nBohr, N. (1913) Atoms,\n26, 1.»",
        "«7. REFERENCES\n\n[1] Abel 2001.»\nAppendix A\nIn 2002 it was 5 K.",
        "Contents\nReferences\nIntroduction\nIn 2002 it was 5 K.",
        "As shown «[3]», «[3, 5-7]» and before.«[12,14]» It fits «[2,3]».",
        "In [0, 1], the range [10, 20], median 5 [3-7], [2, 4] km, $[1,2]$, x[1] and calix[4]arene",
        "Depth Age\n«A 1.5 20\nB 2.5 -30\nC 3.5 4e3»\nIt was 5 K.",
        "«ice core\t5 m\t1\t2\nwet sand\t6 m\t3\t4\ndry clay\t7 m\t5\t6»",
        "Doses were 1, 2, 3,\n4, 5, 6,\n7, 8, 9,\n10, 11, 12 mg.",
        "as listed in the\nreferences\nof 2002."
      })
  void tellsPlainTextFromLatex(String marked) {
    assertThat(AUTO.spans(SkippedRegion.class, text(marked))).isEqualTo(expected(marked));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "«One\nline.»\r\n \r\n«Two.»",
        "«We have\n\n\\[ a = b \\]\n\n\\noindent\nwhere $a$ is it.»\n\n«Next.»",
        "«We have\n\n$$a$$»\n\n«The next.»",
        "«It follows that\n\nE = mc^2 (1)\n\nwhere m is the mass.»",
        "\\section{«Methods»}\\label{m}\n«One\n% note\ntwo.»",
        "«It was cold all through the long year.»\n«Methods»\n«We drilled two cores in the ice.»"
      })
  void findsParagraphs(String marked) {
    assertThat(AUTO.spans(Paragraph.class, text(marked))).isEqualTo(expected(marked));
  }

  @Test
  void takesTheReadersWordForTheMarkup() {
    assertThat(
            AUTO.spans(
                SkippedRegion.class,
                "5 % note",
                jcas -> {
                  DocumentInfo info = new DocumentInfo(jcas);
                  info.setMarkup("latex");
                  info.addToIndexes();
                }))
        .containsExactly("% note");
  }

  @Test
  void countsSkippedTablesInAWarning() {
    List<String> messages = new ArrayList<>();
    String table = "\\begin{tabular}{l}1\\end{tabular}\n";
    AUTO.run(table + table, jcas -> {})
        .select(DocumentWarning.class)
        .forEach(w -> messages.add(w.getMessage()));
    assertThat(messages).containsExactly("Skipped 2 tables.");
  }

  @Test
  void keepsWhatAHostMarked() {
    String text = "a $x$ b\n\n$y$ $z$";
    assertThat(AUTO.spans(Paragraph.class, text, jcas -> new Paragraph(jcas, 0, 12).addToIndexes()))
        .containsExactly("a $x$ b\n\n$y$");
    assertThat(
            AUTO.spans(
                MathRegion.class,
                text,
                jcas -> {
                  new MathRegion(jcas, 0, 5).addToIndexes();
                  new SkippedRegion(jcas, 9, 12).addToIndexes();
                }))
        .containsExactly("a $x$", "$z$");
  }

  /** At this length, a scan that started over at each opener would take minutes. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{",
        "}",
        "$1 ",
        "\\[",
        "\\(",
        "\\cite{",
        "\\cite[",
        "\\begin{equation}",
        "\\def\\a",
        "\\begin{tabular}",
        "\\begin{verbatim}",
        "\\iffalse\\fill",
        "\\section{",
        "a.",
        "\\verb"
      })
  void survivesAFloodOfOpeners(String opener) {
    String text = opener.repeat(200_000 / opener.length()) + "\n\nThen $x$ is fine.";
    assertThat(LATEX.spans(MathRegion.class, text)).containsExactly("$x$");
  }

  @Test
  void refusesAnUnknownMarkup() {
    assertThatThrownBy(() -> new Analysed("tex"))
        .hasRootCauseMessage("markup is 'tex'. Set it to auto, latex or plain.");
  }

  private static String text(String marked) {
    return marked.replaceAll("[«»]", "");
  }

  private static List<String> expected(String marked) {
    return Pattern.compile("«([^»]*)»").matcher(marked).results().map(m -> m.group(1)).toList();
  }
}
