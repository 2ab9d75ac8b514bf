package org.measeval.engines.internal.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexScanner;

/** Finds the structure of a text, around what is already known of it. */
public final class StructureFinder {
  private final BitSet taken = new BitSet();

  private StructureFinder() {}

  /**
   * The formulas and skips that the known ones do not cover.
   *
   * @param latex whether the text is a LaTeX document
   */
  public static Structure find(String text, boolean latex, Structure known) {
    StructureFinder finder = new StructureFinder();
    Structure markup = LatexScanner.scan(text, latex);
    known.skips().forEach(skip -> finder.take(skip.span()));
    List<Skip> skips = new ArrayList<>();
    if (!latex) {
      finder.addSkips(ReferenceLists.in(text), skips);
    }
    List<Formula> formulas = new ArrayList<>();
    BitSet knownMath = new BitSet();
    known.formulas().forEach(math -> knownMath.set(math.span().begin(), math.span().end()));
    for (Formula formula : markup.formulas()) {
      if (isFree(finder.taken, formula.span()) && isFree(knownMath, formula.span())) {
        formulas.add(formula);
      }
    }
    finder.addSkips(markup.skips(), skips);
    if (!latex) {
      finder.taken.or(knownMath);
      formulas.forEach(formula -> finder.take(formula.span()));
      finder.addSkips(PastedTables.in(text), skips);
      finder.addSkips(CitationMarks.in(text), skips);
    }
    return new Structure(formulas, skips, markup.breaks());
  }

  private void addSkips(List<Skip> candidates, List<Skip> skips) {
    for (Skip skip : candidates) {
      if (!taken.get(skip.span().begin()) || !taken.get(skip.span().end() - 1)) {
        skips.add(skip);
        take(skip.span());
      }
    }
  }

  private void take(Span span) {
    taken.set(span.begin(), span.end());
  }

  private static boolean isFree(BitSet taken, Span span) {
    return !taken.get(span.begin()) && !taken.get(span.end() - 1);
  }
}
