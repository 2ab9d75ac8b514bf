package org.measeval.engines.internal.latex;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.measeval.engines.internal.text.Skip;

/** The commands and environments that shape a paper. Environments are named without a star. */
final class LatexCommands {
  static final Set<String> MATH_ENVIRONMENTS =
      LatexGlyphs.words(
          """
          math displaymath equation align alignat flalign xalignat gather multline eqnarray dmath
          dgroup IEEEeqnarray empheq numcases subnumcases
          """);

  /** Environments that hold no prose, with the reason to skip them. */
  static final Map<String, String> SKIPPED_ENVIRONMENTS = new HashMap<>();

  /** Environments that stand apart from the paragraph around them. */
  static final Set<String> BLOCK_ENVIRONMENTS =
      LatexGlyphs.words(
          """
          document abstract figure table subfigure wrapfigure sidewaysfigure sidewaystable algorithm
          keywords keyword acknowledgments acknowledgements frontmatter
          """);

  /** Commands whose argument is a paragraph of its own. */
  static final Set<String> HEADINGS =
      LatexGlyphs.words(
          """
          title part chapter section subsection subsubsection paragraph subparagraph caption
          subcaption tablecaption abstract
          """);

  /** Commands that, with their arguments, print no prose, and how many arguments each takes. */
  static final Map<String, Integer> MARKUP = new HashMap<>();

  private static final Set<String> CROSS_REFERENCES =
      LatexGlyphs.words("ref eqref autoref cref Cref pageref nameref vref subref");

  static {
    putAll(
        SKIPPED_ENVIRONMENTS,
        "tabular tabularx tabulary tabu tblr longtable supertabular tabbing",
        Skip.TABLE);
    putAll(SKIPPED_ENVIRONMENTS, "thebibliography references", Skip.REFERENCES);
    putAll(SKIPPED_ENVIRONMENTS, "tikzpicture picture pspicture tikzcd circuitikz", Skip.MARKUP);
    putAll(
        MARKUP,
        """
        maketitle tableofcontents listoffigures listoftables printbibliography appendix centering
        newpage clearpage linenumbers nolinenumbers makeatletter makeatother noindent
        smallskip medskip bigskip footnotesize small normalsize large Large LARGE
        """,
        0);
    putAll(
        MARKUP,
        """
        label tag includegraphics input include bibliography bibliographystyle addbibresource
        usepackage documentclass RequirePackage graphicspath vspace hspace author affil affiliation
        address institute email date thanks orcid pacs pagestyle thispagestyle hypersetup sisetup
        captionsetup color textcolor index linespread plotone epsscale hyphenation parbox raisebox scalebox
        rotatebox addvspace setstretch geometry
        """,
        1);
    putAll(
        MARKUP,
        "setlength addtolength setcounter addtocounter numberwithin rule resizebox fontsize plottwo",
        2);
    putAll(MARKUP, "definecolor addcontentsline newtheorem newenvironment renewenvironment", 3);
  }

  private LatexCommands() {}

  /** Whether a command prints a citation or the number of a figure, section or equation. */
  static boolean isReference(String name) {
    return CROSS_REFERENCES.contains(name)
        || name.startsWith("cite")
        || name.startsWith("Cite")
        || name.endsWith("cite");
  }

  /** Whether the scanner gives a command a meaning, which a paper's macro must not hide. */
  static boolean isKnown(String name) {
    return MARKUP.containsKey(name) || HEADINGS.contains(name) || CROSS_REFERENCES.contains(name);
  }

  private static <V> void putAll(Map<String, V> table, String names, V value) {
    LatexGlyphs.words(names).forEach(name -> table.put(name, value));
  }
}
