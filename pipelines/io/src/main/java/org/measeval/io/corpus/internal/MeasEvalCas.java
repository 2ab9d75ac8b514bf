package org.measeval.io.corpus.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.CodePoints;
import org.measeval.io.corpus.internal.MeasEvalRow.Relation;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

/** Carries MeasEval rows into a CAS and out of it. */
public final class MeasEvalCas {
  private MeasEvalCas() {}

  /** Sets the text of an empty CAS and adds the document's labels, with sets numbered from 1. */
  public static void addGold(MeasEvalDocument document, JCas jcas) {
    jcas.setDocumentText(document.text());
    jcas.setDocumentLanguage("en");
    CodePoints offsets = new CodePoints(document.text());
    int setId = 0;
    for (List<MeasEvalRow> set : MeasEvalSets.of(document.rows())) {
      setId++;
      Map<String, Annotation> byId = new HashMap<>();
      for (MeasEvalRow row : set) {
        Annotation span = create(jcas, row, setId);
        span.setBegin(offsets.toUtf16(row.start()));
        span.setEnd(offsets.toUtf16(row.end()));
        span.addToIndexes();
        byId.put(row.id(), span);
      }
      for (MeasEvalRow row : set) {
        Relation relation = row.relation();
        if (relation != null) {
          Annotation governor = Objects.requireNonNull(byId.get(row.id()));
          Annotation dependent = Objects.requireNonNull(byId.get(relation.target()));
          link(jcas, governor, relation.label(), dependent, setId);
        }
      }
    }
  }

  /** The measurements of a CAS as rows, with sets numbered from 1 in text order and unique ids. */
  public static List<MeasEvalRow> rows(String docId, JCas jcas) {
    return new MeasEvalRowCollector(docId, jcas).collect();
  }

  private static Annotation create(JCas jcas, MeasEvalRow row, int setId) {
    return switch (row.type()) {
      case QUANTITY -> {
        Quantity quantity = new Quantity(jcas);
        quantity.setSetId(setId);
        quantity.setUnit(row.unit());
        quantity.setModifiers(StringArray.create(jcas, row.modifiers().toArray(String[]::new)));
        yield quantity;
      }
      case ENTITY -> {
        MeasuredEntity entity = new MeasuredEntity(jcas);
        entity.setSetId(setId);
        yield entity;
      }
      case PROPERTY -> {
        MeasuredProperty property = new MeasuredProperty(jcas);
        property.setSetId(setId);
        yield property;
      }
      case QUALIFIER -> {
        Qualifier qualifier = new Qualifier(jcas);
        qualifier.setSetId(setId);
        yield qualifier;
      }
    };
  }

  private static void link(
      JCas jcas, Annotation governor, String label, Annotation dependent, int setId) {
    MeasurementRelation relation =
        new MeasurementRelation(jcas, dependent.getBegin(), dependent.getEnd());
    relation.setGovernor(governor);
    relation.setDependent(dependent);
    relation.setLabel(label);
    relation.setSetId(setId);
    relation.addToIndexes();
    if (governor instanceof Qualifier qualifier) {
      qualifier.setQualifies(memberName(dependent));
    }
  }

  private static String memberName(Annotation member) {
    if (member instanceof MeasuredEntity) {
      return "entity";
    }
    return member instanceof MeasuredProperty ? "property" : "quantity";
  }
}
