package org.measeval.engines.measurement;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.ModelStage;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.tagging.CasProse;
import org.measeval.engines.internal.tagging.Prose;
import org.measeval.engines.internal.tagging.QuantityModel;
import org.measeval.engines.internal.value.QuantityRepair;
import org.measeval.type.NumberMention;
import org.measeval.type.Quantity;

/**
 * Marks quantities with a transformer, in the sentences that hold a number. The value grammar then
 * mends their edges, adds what the model missed and drops what is no quantity. A host's own
 * quantities stay, and nothing is added over them.
 */
@ResourceMetaData(
    name = "Quantity Tagger",
    description = "Marks each count and measurement, with its unit and adjacent cue words.")
@TypeCapability(
    inputs = {Sentence._TypeName, NumberMention._TypeName},
    outputs = Quantity._TypeName)
@LanguageCapability("en")
public class QuantityTagger extends ModelStage {

  /** The path of a file of further units, with lines like "furlong(s) = 201.168 m". */
  public static final String PARAM_UNITS_LOCATION = UnitModifierAnnotator.PARAM_UNITS_LOCATION;

  @ConfigurationParameter(name = PARAM_UNITS_LOCATION, mandatory = false)
  private @Nullable String unitsLocation;

  private @Nullable QuantityModel model;
  private @Nullable QuantityRepair grammar;

  /** Describes this annotator, with the default English model. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(QuantityTagger.class);
  }

  /** Describes this annotator, with the bundle at a path or {@code classpath:} location. */
  public static AnalysisEngineDescription description(String modelLocation)
      throws ResourceInitializationException {
    return createEngineDescription(QuantityTagger.class, PARAM_MODEL_LOCATION, modelLocation);
  }

  @Override
  protected String task() {
    return QuantityModel.TASK;
  }

  @Override
  protected void load(Bundle opened) {
    try {
      grammar = QuantityRepair.create(unitsLocation == null ? null : Path.of(unitsLocation));
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    model = new QuantityModel(opened);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(needsSentences(), new Prerequisite("NumberNormalizer", NumberMention._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) throws AnalysisEngineProcessException {
    BitSet taken = new BitSet();
    int setId = 0;
    for (Quantity supplied : jcas.select(Quantity.class)) {
      if (!output.replaces(supplied)) {
        taken.set(supplied.getBegin(), supplied.getEnd());
        setId = Math.max(setId, supplied.getSetId());
      }
    }
    for (ScoredSpan found : find(jcas)) {
      Span span = found.span();
      if (taken.get(span.begin(), span.end()).isEmpty()) {
        Quantity quantity = output.add(new Quantity(jcas, span.begin(), span.end()));
        quantity.setConfidence(found.confidence());
        quantity.setSetId(++setId);
      }
    }
  }

  private List<ScoredSpan> find(JCas jcas) throws AnalysisEngineProcessException {
    Prose prose = CasProse.of(jcas, sentences(jcas));
    QuantityRepair repair = Objects.requireNonNull(grammar).forDocument(prose.text());
    // Sentences whose numbers are all years, labels and operands need not take the model's time.
    List<Prose.Sentence> sentences = new ArrayList<>();
    List<QuantityRepair.Parse> parses = new ArrayList<>();
    for (Prose.Sentence sentence : prose.sentencesWith(CasProse.cues(jcas))) {
      QuantityRepair.Parse parse = repair.parse(prose.text(), sentence.span());
      if (parse.mayHoldQuantity()) {
        sentences.add(sentence);
        parses.add(parse);
      }
    }
    List<List<ScoredSpan>> tagged = Objects.requireNonNull(model).quantities(prose, sentences);
    List<ScoredSpan> found = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      found.addAll(parses.get(i).repair(tagged.get(i)));
    }
    // The grammar reads comments and citations too.
    found.removeIf(quantity -> prose.hasSkippedDigit(quantity.span()));
    return found;
  }
}
