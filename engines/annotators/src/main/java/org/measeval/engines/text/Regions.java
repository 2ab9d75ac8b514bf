package org.measeval.engines.text;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexScanner;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.text.Formula;
import org.measeval.engines.internal.text.Skip;
import org.measeval.engines.internal.text.Structure;
import org.measeval.type.DocumentInfo;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/** Reads what a CAS already says about the structure of its text. */
final class Regions {
  private Regions() {}

  /** Whether the text is a LaTeX document, by its reader's word or else by its looks. */
  static boolean isLatex(JCas jcas) {
    for (DocumentInfo info : jcas.select(DocumentInfo.class)) {
      if (info.getMarkup() != null) {
        return info.getMarkup().equals(StructureAnnotator.MARKUP_LATEX);
      }
    }
    return LatexScanner.isDocument(jcas.getDocumentText());
  }

  /** The wanted formulas and skipped regions, with the given paragraph breaks. */
  static Structure structure(JCas jcas, Predicate<Annotation> wanted, List<Integer> breaks) {
    return new Structure(
        jcas.select(MathRegion.class).filter(wanted).map(Regions::formula).toList(),
        skips(jcas, wanted),
        breaks);
  }

  private static List<Skip> skips(JCas jcas, Predicate<Annotation> wanted) {
    return jcas.select(SkippedRegion.class)
        .filter(wanted)
        .map(
            region ->
                new Skip(
                    Spans.of(region), Objects.requireNonNullElse(region.getReason(), Skip.MARKUP)))
        .toList();
  }

  private static Formula formula(MathRegion region) {
    Span content = new Span(region.getContentBegin(), region.getContentEnd());
    Span span = Spans.of(region);
    // A host may leave the content offsets unset.
    return new Formula(span, span.contains(content) ? content : span, region.getDisplay());
  }
}
