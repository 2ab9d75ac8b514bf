package org.measeval.engines.measurement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

class MeasurementRelationLinkerTest {
  private JCas jcas;

  @BeforeEach
  void markTwoSets() throws UIMAException {
    jcas = JCasFactory.createText("At noon, two rods from Oslo had a length of 5 cm.");
    mark(new Quantity(jcas), "two", 1);
    mark(new MeasuredEntity(jcas), "rods", 1);
    mark(new Quantity(jcas), "5 cm", 2);
    mark(new MeasuredEntity(jcas), "two rods", 2);
    mark(new MeasuredProperty(jcas), "length", 2);
  }

  @Test
  void chainsEachSetOnceHoweverOftenItRuns() throws UIMAException {
    link();
    assertThat(link())
        .containsExactlyInAnyOrder(
            "rods HasQuantity two", "two rods HasProperty length", "length HasQuantity 5 cm");
  }

  @Test
  void qualifiersFollowTheirHintWhereItsTargetExists() throws UIMAException {
    mark(new Qualifier(jcas), "from Oslo", 2).setQualifies("entity");
    mark(new Qualifier(jcas), "At noon", 2);
    mark(new Qualifier(jcas), "noon", 1).setQualifies("property");
    assertThat(link())
        .contains("from Oslo Qualifies two rods", "At noon Qualifies length", "noon Qualifies two");
  }

  @Test
  void leavesAloneWhatBelongsToNoQuantity() throws UIMAException {
    mark(new MeasuredEntity(jcas), "Oslo", 0);
    assertThat(link()).hasSize(3);
  }

  private <A extends Annotation> A mark(A annotation, String phrase, int setId) {
    annotation.setBegin(jcas.getDocumentText().indexOf(phrase));
    annotation.setEnd(annotation.getBegin() + phrase.length());
    annotation.setIntValue(annotation.getType().getFeatureByBaseName("setId"), setId);
    annotation.addToIndexes();
    return annotation;
  }

  private List<String> link() throws UIMAException {
    SimplePipeline.runPipeline(jcas, MeasurementRelationLinker.description());
    return jcas.select(MeasurementRelation.class)
        .map(
            it ->
                it.getGovernor().getCoveredText() + " " + it.getLabel() + " " + it.getCoveredText())
        .toList();
  }
}
