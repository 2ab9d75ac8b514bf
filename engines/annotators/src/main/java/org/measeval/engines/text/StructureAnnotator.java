package org.measeval.engines.text;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexScanner;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.text.Formula;
import org.measeval.engines.internal.text.Paragraphs;
import org.measeval.engines.internal.text.Prose;
import org.measeval.engines.internal.text.ReferenceLists;
import org.measeval.engines.internal.text.Skip;
import org.measeval.engines.internal.text.Structure;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/**
 * Marks paragraphs, formulas, and the text that is not prose, such as comments, citations, tables
 * and reference lists. It keeps what a reader or a host has marked, and adds paragraphs only to a
 * text that has none.
 */
@ResourceMetaData(name = "MeasEval Structure Annotator")
@LanguageCapability("en")
@TypeCapability(outputs = {Paragraph._TypeName, MathRegion._TypeName, SkippedRegion._TypeName})
public final class StructureAnnotator extends Stage {

  /** Take the reader's word for the markup, or else tell it from the text. */
  public static final String MARKUP_AUTO = "auto";

  /** The text is LaTeX: a percent sign starts a comment. */
  public static final String MARKUP_LATEX = "latex";

  /** The text is plain: a percent sign is one, and a short line may be a heading. */
  public static final String MARKUP_PLAIN = "plain";

  /**
   * The markup of the text: auto, latex or plain. A percent sign starts a comment only in LaTeX,
   * while formulas are found in any text.
   */
  public static final String PARAM_MARKUP = "markup";

  @ConfigurationParameter(name = PARAM_MARKUP, defaultValue = MARKUP_AUTO)
  private String markup;

  /** Describes the annotator with its default settings. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return description(MARKUP_AUTO);
  }

  /** Describes the annotator for text in the given markup: auto, latex or plain. */
  public static AnalysisEngineDescription description(String markup)
      throws ResourceInitializationException {
    return createEngineDescription(StructureAnnotator.class, PARAM_MARKUP, markup);
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (!List.of(MARKUP_AUTO, MARKUP_LATEX, MARKUP_PLAIN).contains(markup)) {
      throw new ResourceInitializationException(
          new IllegalArgumentException(
              "%s is '%s'. Set it to auto, latex or plain.".formatted(PARAM_MARKUP, markup)));
    }
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of();
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) {
    String text = jcas.getDocumentText();
    boolean latex =
        markup.equals(MARKUP_AUTO) ? Regions.isLatex(jcas) : markup.equals(MARKUP_LATEX);
    Structure found = LatexScanner.scan(text, latex);
    List<Formula> formulas = new ArrayList<>(Regions.formulas(jcas, a -> !output.replaces(a)));
    List<Skip> skips = new ArrayList<>(Regions.skips(jcas, a -> !output.replaces(a)));
    BitSet taken = new BitSet();
    skips.forEach(skip -> taken.set(skip.span().begin(), skip.span().end()));
    if (!latex) {
      for (Skip list : ReferenceLists.in(text)) {
        // A reader that marks citations may have marked some inside the list.
        if (!taken.get(list.span().end() - 1)) {
          skips.add(add(jcas, output, list));
          taken.set(list.span().begin(), list.span().end());
        }
      }
    }
    for (Skip skip : found.skips()) {
      if (!taken.get(skip.span().begin()) || !taken.get(skip.span().end() - 1)) {
        skips.add(add(jcas, output, skip));
      }
    }
    formulas.forEach(formula -> taken.set(formula.span().begin(), formula.span().end()));
    for (Formula formula : found.formulas()) {
      if (!taken.get(formula.span().begin()) && !taken.get(formula.span().end() - 1)) {
        formulas.add(add(jcas, output, formula));
      }
    }
    if (jcas.select(Paragraph.class).isEmpty()) {
      Prose prose = new Prose(text, new Structure(formulas, skips, found.breaks()));
      for (Span paragraph : Paragraphs.of(prose, !latex)) {
        output.add(new Paragraph(jcas, paragraph.begin(), paragraph.end()));
      }
    }
  }

  private static Skip add(JCas jcas, StageOutput output, Skip skip) {
    output
        .add(new SkippedRegion(jcas, skip.span().begin(), skip.span().end()))
        .setReason(skip.reason());
    return skip;
  }

  private static Formula add(JCas jcas, StageOutput output, Formula formula) {
    MathRegion region =
        output.add(new MathRegion(jcas, formula.span().begin(), formula.span().end()));
    region.setDisplay(formula.display());
    region.setContentBegin(formula.content().begin());
    region.setContentEnd(formula.content().end());
    return formula;
  }
}
