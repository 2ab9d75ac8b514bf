package org.measeval.pipelines;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.measeval.engines.measurement.UnitModifierAnnotator;
import org.measeval.pipelines.result.Measurement;
import org.measeval.type.Quantity;
import org.measeval.type.Unit;

/** It lies here since the annotator needs the default bundle. */
class UnitModifierAnnotatorTest {

  @Test
  void fillsAHostsQuantitiesAndRunsTwiceAlike() throws UIMAException {
    JCas jcas =
        JCasFactory.createText("It holds < 5 wt% of the 1.2 +0.3/-0.1 km ridge in 12 cores.");
    new Sentence(jcas, 0, jcas.getDocumentText().length()).addToIndexes();
    Quantity share = supply(jcas, "< 5 wt%");
    Quantity length = supply(jcas, "1.2 +0.3/-0.1 km");
    Quantity count = supply(jcas, "12");
    AnalysisEngine engine = createEngine(UnitModifierAnnotator.description());
    engine.process(jcas);
    engine.process(jcas);
    engine.destroy();

    assertThat(share)
        .extracting(
            Quantity::getValue,
            Quantity::getHigh,
            Quantity::getHighExclusive,
            Quantity::getBasis,
            Quantity::getSiHigh)
        .containsExactly(null, "5", true, "mass", "0.05");
    assertThat(share.getModifiers().toArray()).containsExactly("IsRange");
    assertThat(length)
        .extracting(
            Quantity::getTolerance,
            Quantity::getToleranceLow,
            Quantity::getSiToleranceHigh,
            Quantity::getSiUnit)
        .containsExactly(null, "0.1", "300", "m");
    assertThat(count)
        .extracting(Quantity::getRole, Quantity::getUnit)
        .containsExactly("count", null);
    assertThat(jcas.select(Unit.class).map(unit -> unit.getCoveredText() + "=" + unit.getUcum()))
        .containsExactly("wt%=%", "km=km");
  }

  @Test
  void aUsersUnitReachesTheResult(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("units.txt"), "furlong(s) = 201.168 m");
    try (MeasEval measEval =
        MeasEval.create(Task.MEASUREMENTS, PipelineOptions.defaults().withUnitsFile(file))) {
      Measurement track = measEval.extract("The track is 2 furlongs long.").measurements().get(0);
      assertThat(track.unit()).isEqualTo("furlongs");
      assertThat(Objects.requireNonNull(track.si()).numbers().value()).hasToString("402.336");
    }
  }

  @Test
  void aFaultyUnitFileFailsAtStartUp(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("units.txt"), "furlong = 201.168 metres");
    assertThatThrownBy(() -> createEngine(UnitModifierAnnotator.description(file)))
        .hasStackTraceContaining(file + ", line 1: 'metres' is no UCUM unit");
  }

  private static Quantity supply(JCas jcas, String text) {
    int begin = jcas.getDocumentText().indexOf(text);
    Quantity quantity = new Quantity(jcas, begin, begin + text.length());
    quantity.addToIndexes();
    return quantity;
  }
}
