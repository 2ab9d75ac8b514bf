package org.measeval.engines.measurement;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.symbol.Assignments;
import org.measeval.engines.internal.symbol.Layouts;
import org.measeval.type.MathRegion;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/**
 * Joins a quantity to the symbol that it is the value of, as in "ρ = 2.7 g/cm³", by a HasSymbol
 * relation. A wrong join is worse than none, so the symbol must have one known meaning there.
 */
@ResourceMetaData(name = "MeasEval Measurement Symbol Linker")
@LanguageCapability("en")
@TypeCapability(
    inputs = {Quantity._TypeName, Symbol._TypeName, SymbolRelation._TypeName, MathRegion._TypeName},
    outputs = MeasurementRelation._TypeName)
public final class MeasurementSymbolLinker extends Stage {
  private static final float LEAST_CONFIDENCE = 0.5f;

  private record Join(Quantity quantity, Symbol symbol) {}

  /** Describes the annotator. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(MeasurementSymbolLinker.class);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(
        new Prerequisite("QuantityTagger", Quantity._TypeName),
        new Prerequisite("SymbolResolver", Symbol._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) {
    Set<Symbol> described = surelyDescribed(jcas);
    Map<Integer, List<Join>> groups =
        joins(jcas, described).stream().collect(groupingBy(join -> join.symbol().getGroupId()));
    for (List<Join> group : groups.values()) {
      // Values of different dimensions betray a second meaning whose definition was missed.
      boolean consistent =
          group.stream()
                  .map(join -> join.quantity().getSiUnit())
                  .filter(Objects::nonNull)
                  .distinct()
                  .count()
              <= 1;
      group.stream()
          .filter(join -> consistent || described.contains(join.symbol()))
          .forEach(join -> write(jcas, output, join));
    }
  }

  /** The mentions with a definition that is a host's own, or likelier right than wrong. */
  private static Set<Symbol> surelyDescribed(JCas jcas) {
    Set<Symbol> described = new HashSet<>();
    for (SymbolRelation link : jcas.select(SymbolRelation.class)) {
      if (link.getGovernor() instanceof SymbolDescription
          && link.getDependent() instanceof Symbol symbol
          && (link.getSource() == null || link.getConfidence() >= LEAST_CONFIDENCE)) {
        described.add(symbol);
      }
    }
    return described;
  }

  private static List<Join> joins(JCas jcas, Set<Symbol> described) {
    Set<Integer> meanings =
        described.stream().map(Symbol::getGroupId).filter(id -> id != 0).collect(toSet());
    NavigableMap<Integer, List<Symbol>> symbolsByEnd = new TreeMap<>();
    jcas.select(Symbol.class)
        .filter(symbol -> meanings.contains(symbol.getGroupId()) || described.contains(symbol))
        .forEach(it -> symbolsByEnd.computeIfAbsent(it.getEnd(), end -> new ArrayList<>()).add(it));
    NavigableMap<Integer, Span> formulas = new TreeMap<>();
    jcas.select(MathRegion.class).map(Layouts::content).forEach(it -> formulas.put(it.begin(), it));
    String text = jcas.getDocumentText();
    List<Join> joins = new ArrayList<>();
    for (Quantity quantity : jcas.select(Quantity.class)) {
      Span value = Spans.of(quantity);
      symbolsByEnd.subMap(value.begin() - Assignments.REACH, value.end()).values().stream()
          .flatMap(List::stream)
          .filter(it -> Assignments.states(text, Spans.of(it), holding(formulas, it), value))
          .findFirst()
          .ifPresent(symbol -> joins.add(new Join(quantity, symbol)));
    }
    return joins;
  }

  private static @Nullable Span holding(NavigableMap<Integer, Span> formulas, Symbol symbol) {
    Map.Entry<Integer, Span> last = formulas.floorEntry(symbol.getBegin());
    return last != null && last.getValue().contains(Spans.of(symbol)) ? last.getValue() : null;
  }

  private static void write(JCas jcas, StageOutput output, Join join) {
    Symbol symbol = join.symbol();
    MeasurementRelation relation =
        output.add(new MeasurementRelation(jcas, symbol.getBegin(), symbol.getEnd()));
    relation.setGovernor(join.quantity());
    relation.setDependent(symbol);
    relation.setLabel("HasSymbol");
    relation.setSetId(join.quantity().getSetId());
    relation.setConfidence(symbol.getSource() == null ? 1 : symbol.getConfidence());
  }
}
