package org.measeval.pipelines.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.tcas.Annotation;
import org.junit.jupiter.api.Test;
import org.measeval.pipelines.CasBuilder;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

class ConfidenceFilterTest {

  @Test
  void aDoubtfulQuantityTakesItsWholeMeasurementAlong() throws UIMAException {
    CasBuilder cas = filtered(0.4f, 0.9f);

    assertThat(cas.jcas().select(Annotation.class).map(Annotation::getCoveredText))
        .doesNotContain("rod", "length", "5 m");
  }

  @Test
  void theChainIsMendedAroundADoubtfulProperty() throws UIMAException {
    CasBuilder cas = filtered(0.5f, 0.4f);

    assertThat(cas.jcas().select(MeasuredProperty.class).asList()).isEmpty();
    assertThat(cas.jcas().select(MeasurementRelation.class).asList())
        .map(r -> r.getGovernor().getCoveredText() + " " + r.getLabel() + " " + r.getCoveredText())
        .containsExactly("rod HasQuantity 5 m");
  }

  @Test
  void aDoubtfulDefinitionGoesAndAHostsQuantityStays() throws UIMAException {
    CasBuilder cas = new CasBuilder("The length L is 5 m.");
    cas.add(Quantity.class, "5 m");
    Symbol symbol = cas.add(Symbol.class, "L", predicted(0.9f));
    SymbolDescription words = cas.add(SymbolDescription.class, "length", predicted(0.9f));
    cas.link(SymbolRelation.class, words, "Direct", symbol, predicted(0.2f));

    SimplePipeline.runPipeline(cas.jcas(), ConfidenceFilter.description(0.5));

    assertThat(DocumentResult.of(cas.jcas()).symbols()).isEmpty();
    assertThat(DocumentResult.of(cas.jcas()).measurements()).hasSize(1);
  }

  private static CasBuilder filtered(float ofQuantity, float ofProperty) throws UIMAException {
    CasBuilder cas = new CasBuilder("The rod has a length of 5 m.");
    MeasuredEntity entity = cas.add(MeasuredEntity.class, "rod", predicted(0.9f));
    MeasuredProperty property = cas.add(MeasuredProperty.class, "length", predicted(ofProperty));
    Quantity quantity = cas.add(Quantity.class, "5 m", predicted(ofQuantity));
    entity.setSetId(1);
    property.setSetId(1);
    quantity.setSetId(1);
    List.of(
            cas.link(MeasurementRelation.class, entity, "HasProperty", property),
            cas.link(MeasurementRelation.class, property, "HasQuantity", quantity))
        .forEach(relation -> relation.setSetId(1));
    SimplePipeline.runPipeline(cas.jcas(), ConfidenceFilter.description(0.5));
    return cas;
  }

  private static Object[] predicted(float confidence) {
    return new Object[] {"source", "Tagger", "confidence", confidence};
  }
}
