package org.measeval.engines.internal.symbol;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.symbol.reading.Formula;
import org.measeval.engines.internal.symbol.reading.ParagraphLayout;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/** Hands the structure in a CAS to the classes that read symbols. */
public final class Layouts {
  /** Without that stage no formula is marked, and a paper would seem to have no symbols. */
  public static final Prerequisite NEEDS_STRUCTURE =
      new Prerequisite("StructureAnnotator", MathRegion._TypeName);

  private Layouts() {}

  /** The paragraphs in order, without overlap. A text with none marked is one paragraph. */
  public static List<ParagraphLayout> of(JCas jcas, List<Span> sentences) {
    String text = jcas.getDocumentText();
    List<Span> paragraphs = Spans.of(jcas.select(Paragraph.class));
    Cursor<Span> sentencesAhead = new Cursor<>(sentences, Function.identity());
    Cursor<Span> skippedAhead =
        new Cursor<>(Spans.of(jcas.select(SkippedRegion.class)), Function.identity());
    Cursor<Formula> formulasAhead =
        new Cursor<>(jcas.select(MathRegion.class).map(Layouts::formula).toList(), Formula::span);
    List<ParagraphLayout> layouts = new ArrayList<>();
    int covered = 0;
    for (Span marked : paragraphs.isEmpty() ? List.of(new Span(0, text.length())) : paragraphs) {
      Span span = new Span(Math.max(covered, marked.begin()), marked.end());
      if (span.length() > 0) {
        List<Formula> formulas =
            formulasAhead.overlapping(span).stream()
                .filter(it -> span.contains(it.span()))
                .toList();
        layouts.add(
            new ParagraphLayout(
                text,
                span,
                sentencesAhead.overlapping(span),
                formulas,
                skippedAhead.overlapping(span)));
        covered = span.end();
      }
    }
    return layouts;
  }

  /** A formula without its delimiters, or whole if a host left the content offsets unset. */
  public static Span content(MathRegion region) {
    Span content = new Span(region.getContentBegin(), region.getContentEnd());
    return content.length() > 0 && Spans.of(region).contains(content) ? content : Spans.of(region);
  }

  private static Formula formula(MathRegion region) {
    Formula.Setting setting =
        region.getDisplay() ? Formula.Setting.DISPLAY : Formula.Setting.INLINE;
    return new Formula(Spans.of(region), content(region), setting);
  }

  /** Walks once through items in text order, for spans that are asked for in text order. */
  private static final class Cursor<T> {
    private final List<T> items;
    private final Function<T, Span> spanOf;
    private final List<T> open = new ArrayList<>();
    private int next;

    Cursor(List<T> items, Function<T, Span> spanOf) {
      this.items = items;
      this.spanOf = spanOf;
    }

    List<T> overlapping(Span span) {
      while (next < items.size() && spanOf.apply(items.get(next)).begin() < span.end()) {
        open.add(items.get(next++));
      }
      open.removeIf(item -> spanOf.apply(item).end() <= span.begin());
      return List.copyOf(open);
    }
  }
}
