package org.measeval.engines.text;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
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
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.text.Formula;
import org.measeval.engines.internal.text.Paragraphs;
import org.measeval.engines.internal.text.Prose;
import org.measeval.engines.internal.text.Skip;
import org.measeval.engines.internal.text.Structure;
import org.measeval.engines.internal.text.StructureFinder;
import org.measeval.type.DocumentWarning;
import org.measeval.type.MathRegion;
import org.measeval.type.SkippedRegion;

/**
 * Marks paragraphs, formulas, and the text that is not prose, such as comments, citations, tables
 * and reference lists. It keeps what a reader or a host has marked, and adds paragraphs only to a
 * text that has none.
 */
@ResourceMetaData(name = "Structure Annotator")
@LanguageCapability("en")
@TypeCapability(
    outputs = {
      Paragraph._TypeName,
      MathRegion._TypeName,
      SkippedRegion._TypeName,
      DocumentWarning._TypeName
    })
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
    Structure known = Regions.structure(jcas, region -> !output.replaces(region), List.of());
    Structure found = StructureFinder.find(text, latex, known);
    for (Skip skip : found.skips()) {
      output
          .add(new SkippedRegion(jcas, skip.span().begin(), skip.span().end()))
          .setReason(skip.reason());
    }
    for (Formula formula : found.formulas()) {
      MathRegion region =
          output.add(new MathRegion(jcas, formula.span().begin(), formula.span().end()));
      region.setDisplay(formula.display());
      region.setContentBegin(formula.content().begin());
      region.setContentEnd(formula.content().end());
    }
    if (jcas.select(Paragraph.class).isEmpty()) {
      for (Span paragraph : Paragraphs.of(new Prose(text, known.plus(found)), !latex)) {
        output.add(new Paragraph(jcas, paragraph.begin(), paragraph.end()));
      }
    }
    long tables = found.skips().stream().filter(skip -> skip.reason().equals(Skip.TABLE)).count();
    if (tables > 0) {
      output
          .add(new DocumentWarning(jcas, 0, 0))
          .setMessage("Skipped " + tables + (tables == 1 ? " table." : " tables."));
    }
  }
}
