package org.measeval.pipelines.result;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.math.BigDecimal;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.junit.jupiter.api.Test;
import org.measeval.pipelines.CasBuilder;
import org.measeval.pipelines.result.Measurement.Qualification;
import org.measeval.pipelines.result.Measurement.SymbolReference;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;
import org.measeval.type.SourceRegion;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

class DocumentResultTest {

  @Test
  void offsetsCountCodePointsAndNumbersKeepTheirDigits() throws UIMAException {
    CasBuilder cas = new CasBuilder("𝑃 is 2.50 kPa.");
    cas.add(Quantity.class, "2.50 kPa", "value", "2.50", "confidence", 0.9f);

    Measurement measurement = first(cas);

    assertThat(measurement.span()).isEqualTo(new TextSpan("2.50 kPa", 5, 13, 0.9));
    assertThat(measurement.numbers().value()).isEqualTo(new BigDecimal("2.50"));
  }

  @Test
  void aQualifierNamesItsTargetAndTheQuantitiesInside() throws UIMAException {
    CasBuilder cas = new CasBuilder("Films grew 5 nm at 450 K.");
    cas.add(Quantity.class, "5 nm", "setId", 7);
    cas.add(Quantity.class, "450 K", "setId", 3);
    MeasuredEntity films = cas.add(MeasuredEntity.class, "Films", "setId", 7);
    Qualifier heat = cas.add(Qualifier.class, "at 450 K", "setId", 7, "qualifies", "quantity");
    cas.link(MeasurementRelation.class, heat, "Qualifies", films);

    assertThat(first(cas).entity()).isEqualTo(new TextSpan("Films", 0, 5, null));
    assertThat(first(cas).qualifiers())
        .containsExactly(
            new Qualification(new TextSpan("at 450 K", 16, 24, null), "entity", List.of("m2")));
  }

  @Test
  void annotationsWithoutASetAreNotJoined() throws UIMAException {
    CasBuilder cas = new CasBuilder("Films grew 5 nm.");
    cas.add(Quantity.class, "5 nm");
    cas.add(MeasuredEntity.class, "Films");

    assertThat(first(cas).entity()).isNull();
  }

  @Test
  void linesAreCountedFromTheRegionWithAnyLineEnd() throws UIMAException {
    CasBuilder cas = new CasBuilder("Other file\nOne\r\ntwo\rthree\n5 nm");
    cas.add(SourceRegion.class, 0, 11, "line", 1);
    cas.add(SourceRegion.class, 11, 30, "file", "b.tex", "line", 10, "section", "Methods");
    cas.add(Quantity.class, "5 nm");

    assertThat(first(cas).location()).isEqualTo(new Location("b.tex", 13, null, "Methods", null));
  }

  @Test
  void aLongSentenceIsCutAroundTheQuantityAndBetweenCharacters() throws UIMAException {
    String text = "Before. " + "𝑃".repeat(600) + " 55 nm " + "𝑃".repeat(600);
    CasBuilder cas = new CasBuilder(text);
    cas.add(Sentence.class, 8, text.length());
    cas.add(Quantity.class, "55 nm");

    assertThat(first(cas).sentence()).matches("(𝑃){120,125} 55 nm (𝑃){120,125}");
    assertThat(first(cas).sentence().length()).isLessThanOrEqualTo(500);
  }

  @Test
  void aSymbolHasOneEntryForEachMeaning() throws UIMAException {
    CasBuilder cas = new CasBuilder("Take D, x. D is the depth. D = 5 m. Now D is the dose.");
    cas.add(Symbol.class, "Take [D]", "groupId", 2);
    cas.add(Symbol.class, "x", "groupId", 3);
    Symbol depth = cas.add(Symbol.class, "[D] is the depth", "groupId", 2);
    Symbol used = cas.add(Symbol.class, "[D] =", "groupId", 2);
    Symbol dose = cas.add(Symbol.class, "Now [D]", "groupId", 1);
    cas.link(SymbolRelation.class, cas.add(SymbolDescription.class, "depth"), "Direct", depth);
    cas.link(SymbolRelation.class, cas.add(SymbolDescription.class, "dose"), "Direct", dose);
    cas.link(MeasurementRelation.class, cas.add(Quantity.class, "5 m"), "HasSymbol", used);

    assertThat(DocumentResult.of(cas.jcas()).symbols())
        .map(
            symbol ->
                "%s at %s: %s, %s mentions"
                    .formatted(
                        symbol.id(),
                        symbol.span().begin(),
                        symbol.descriptions().get(0).span().text(),
                        symbol.mentions().size()))
        .containsExactly("s1 at 11: depth, 3 mentions", "s2 at 40: dose, 1 mentions");
    assertThat(first(cas).symbol()).isEqualTo(new SymbolReference("s1", "D", "depth"));
  }

  @Test
  void aFarSurerDescriptionDisplacesTheWeakOnesOfItsSymbol() throws UIMAException {
    CasBuilder cas = new CasBuilder("A speed v, the velocity v. We plot v, and noise e. v = 5 m/s");
    describe(cas, "speed", cas.add(Symbol.class, "speed [v]", "groupId", 1), 0.6f);
    describe(cas, "velocity", cas.add(Symbol.class, "velocity [v]", "groupId", 1), 0.9f);
    describe(cas, "plot", cas.add(Symbol.class, "plot [v]", "groupId", 2), 0.3f);
    describe(cas, "noise", cas.add(Symbol.class, "noise [e]", "groupId", 3), 0.3f);
    Symbol used = cas.add(Symbol.class, "[v] =", "groupId", 1);
    cas.link(MeasurementRelation.class, cas.add(Quantity.class, "5 m/s"), "HasSymbol", used);

    assertThat(DocumentResult.of(cas.jcas()).symbols())
        .map(it -> it.latex() + it.descriptions().stream().map(d -> d.span().text()).toList())
        .containsExactly("v[speed, velocity]", "e[noise]");
    assertThat(first(cas).symbol()).isEqualTo(new SymbolReference("s1", "v", "velocity"));
  }

  @Test
  void aCasWithoutTextGivesAnEmptyResult() throws UIMAException {
    assertThat(DocumentResult.of(JCasFactory.createJCas()))
        .isEqualTo(new DocumentResult(null, null, null, List.of(), List.of(), List.of()));
  }

  private static void describe(CasBuilder cas, String words, Symbol symbol, float confidence) {
    SymbolDescription description = cas.add(SymbolDescription.class, words);
    cas.link(SymbolRelation.class, description, "Direct", symbol, "confidence", confidence);
  }

  private static Measurement first(CasBuilder cas) {
    return DocumentResult.of(cas.jcas()).measurements().get(0);
  }
}
