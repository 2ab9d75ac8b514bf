package org.measeval.pipelines.result;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.pipelines.result.Measurement.Qualification;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

/** Gathers the annotations that share a set id into one measurement per quantity. */
final class MeasurementSets {
  private final SourceText text;
  private final NotationTable notation;
  private final List<Quantity> quantities;
  private final NavigableMap<Integer, Integer> firstQuantityAt = new TreeMap<>();
  private final Map<Integer, TextSpan> entities = new HashMap<>();
  private final Map<Integer, TextSpan> properties = new HashMap<>();
  private final Map<Integer, List<Qualifier>> qualifiers = new HashMap<>();
  private final Map<Annotation, String> qualified = new HashMap<>();
  private final Map<Annotation, Annotation> symbols = new HashMap<>();

  MeasurementSets(JCas jcas, SourceText text, NotationTable notation) {
    this.text = text;
    this.notation = notation;
    quantities = new ArrayList<>(jcas.select(Quantity.class).asList());
    for (int i = 0; i < quantities.size(); i++) {
      firstQuantityAt.putIfAbsent(quantities.get(i).getBegin(), i);
    }
    for (MeasuredEntity entity : jcas.select(MeasuredEntity.class)) {
      entities.putIfAbsent(entity.getSetId(), text.span(entity, entity.getConfidence()));
    }
    for (MeasuredProperty property : jcas.select(MeasuredProperty.class)) {
      properties.putIfAbsent(property.getSetId(), text.span(property, property.getConfidence()));
    }
    for (Qualifier qualifier : jcas.select(Qualifier.class)) {
      qualifiers.computeIfAbsent(qualifier.getSetId(), id -> new ArrayList<>()).add(qualifier);
    }
    // Set 0 holds what belongs to no measurement yet.
    List.of(entities, properties, qualifiers).forEach(members -> members.remove(0));
    jcas.select(MeasurementRelation.class).forEach(this::collectRelation);
  }

  List<Measurement> measurements() {
    List<Measurement> measurements = new ArrayList<>();
    for (Quantity quantity : quantities) {
      Annotation symbol = symbols.get(quantity);
      measurements.add(
          new Measurement(
              id(measurements.size()),
              text.span(quantity, quantity.getConfidence()),
              quantity.getRole(),
              QuantityNumbers.strings(quantity.getModifiers()),
              QuantityNumbers.written(quantity),
              quantity.getUnit(),
              quantity.getUcum(),
              quantity.getBasis(),
              QuantityNumbers.si(quantity),
              entities.get(quantity.getSetId()),
              properties.get(quantity.getSetId()),
              qualifications(quantity),
              symbol == null ? null : notation.reference(symbol),
              text.sentence(quantity),
              text.location(quantity),
              quantity.getNote()));
    }
    return measurements;
  }

  private void collectRelation(MeasurementRelation relation) {
    Annotation target = relation.getDependent();
    if (target != null && "HasSymbol".equals(relation.getLabel())) {
      symbols.putIfAbsent(relation.getGovernor(), target);
    } else if (target != null && "Qualifies".equals(relation.getLabel())) {
      qualified.put(relation.getGovernor(), memberName(target));
    }
  }

  private static String memberName(Annotation member) {
    if (member instanceof MeasuredEntity) {
      return "entity";
    }
    return member instanceof MeasuredProperty ? "property" : "quantity";
  }

  private List<Qualification> qualifications(Quantity quantity) {
    return qualifiers.getOrDefault(quantity.getSetId(), List.of()).stream()
        .map(
            qualifier ->
                new Qualification(
                    text.span(qualifier, qualifier.getConfidence()),
                    qualified.getOrDefault(qualifier, qualifier.getQualifies()),
                    idsInside(qualifier, quantity)))
        .toList();
  }

  private List<String> idsInside(Qualifier qualifier, Quantity owner) {
    return firstQuantityAt.subMap(qualifier.getBegin(), qualifier.getEnd()).values().stream()
        .filter(index -> !quantities.get(index).equals(owner))
        .map(MeasurementSets::id)
        .toList();
  }

  private static String id(int index) {
    return "m" + (index + 1);
  }
}
