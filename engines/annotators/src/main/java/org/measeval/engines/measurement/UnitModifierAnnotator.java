package org.measeval.engines.measurement;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.ModelException;
import org.measeval.engines.internal.model.ModelStage;
import org.measeval.engines.internal.modifier.ModifierClassifier;
import org.measeval.engines.internal.modifier.ModifierTraining;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.tagging.QuantityModel;
import org.measeval.engines.internal.value.QuantityReader;
import org.measeval.engines.internal.value.Reading;
import org.measeval.type.Quantity;
import org.measeval.type.Unit;

/**
 * Reads each quantity, whoever marked it, as exact numbers, a UCUM unit and SI, and gives it its
 * role and MeasEval modifiers. What is in doubt stays unset, with a note that says why.
 */
@ResourceMetaData(
    name = "Unit and Modifier Annotator",
    description = "Gives each quantity its numbers, its unit, its value in SI and its modifiers.")
@TypeCapability(
    inputs = {Sentence._TypeName, Quantity._TypeName},
    outputs = {Unit._TypeName, Quantity._TypeName})
@LanguageCapability("en")
public class UnitModifierAnnotator extends ModelStage {

  /** The path of a file of further units, with lines like "furlong(s) = 201.168 m". */
  public static final String PARAM_UNITS_LOCATION = "unitsLocation";

  @ConfigurationParameter(name = PARAM_UNITS_LOCATION, mandatory = false)
  private @Nullable String unitsLocation;

  private @Nullable QuantityReader reader;
  private @Nullable ModifierClassifier classifier;

  /** Describes this annotator, with the default English model and the built-in units. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(UnitModifierAnnotator.class);
  }

  /** Describes this annotator, with the default English model and further units from a file. */
  public static AnalysisEngineDescription description(Path unitsFile)
      throws ResourceInitializationException {
    return createEngineDescription(
        UnitModifierAnnotator.class, PARAM_UNITS_LOCATION, unitsFile.toString());
  }

  @Override
  protected String task() {
    return QuantityModel.TASK;
  }

  @Override
  protected void load(Bundle opened) {
    try {
      reader = QuantityReader.create(unitsLocation == null ? null : Path.of(unitsLocation));
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    // A bundle with taggers alone gets what the built-in examples teach.
    byte[] weights =
        opened.manifest().checksums().containsKey(ModifierClassifier.FILE)
            ? opened.bytes(ModifierClassifier.FILE)
            : ModifierTraining.train(List.of());
    try {
      classifier = ModifierClassifier.of(weights);
    } catch (IOException e) {
      throw new ModelException(
          "The bundle's %s is unusable: %s. Copy or train the bundle again."
              .formatted(ModifierClassifier.FILE, e.getMessage()),
          e);
    }
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(needsSentences(), new Prerequisite("QuantityTagger", Quantity._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) throws AnalysisEngineProcessException {
    String text = jcas.getDocumentText();
    QuantityReader grammar = Objects.requireNonNull(reader).forDocument(text);
    NavigableSet<Span> sentences = new TreeSet<>(sentences(jcas));
    BitSet suppliedUnits = new BitSet();
    jcas.select(Unit.class)
        .filter(unit -> !output.replaces(unit))
        .forEach(unit -> suppliedUnits.set(unit.getBegin(), unit.getEnd()));
    for (Quantity quantity : jcas.select(Quantity.class)) {
      Span span = Spans.of(quantity);
      Span sentence = sentenceAround(span, sentences);
      Reading reading = grammar.read(text, sentence, span);
      List<String> modifiers =
          Objects.requireNonNull(classifier).modifiers(text, sentence, span, reading);
      output.update(() -> QuantityFeatures.write(jcas, quantity, reading, modifiers));
      Reading.Unit found = reading.unit();
      if (found != null && suppliedUnits.get(found.span().begin(), found.span().end()).isEmpty()) {
        Unit unit = output.add(new Unit(jcas, found.span().begin(), found.span().end()));
        unit.setUcum(found.ucum());
        unit.setSetId(quantity.getSetId());
        unit.setConfidence(quantity.getConfidence());
      }
    }
  }

  /** The sentence that a quantity starts in, or the quantity itself if it lies in none. */
  private static Span sentenceAround(Span quantity, NavigableSet<Span> sentences) {
    Span sentence = sentences.floor(new Span(quantity.begin(), Integer.MAX_VALUE));
    return sentence != null && sentence.overlaps(quantity) ? sentence : quantity;
  }
}
