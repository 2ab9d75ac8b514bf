package org.measeval.io.corpus.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.CodePoints;
import org.measeval.io.corpus.internal.MeasEvalRow.Relation;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

/** Turns the measurements of one CAS into MeasEval rows. */
final class MeasEvalRowCollector {
  private final String docId;
  private final JCas jcas;
  private final CodePoints offsets;
  private final Map<Integer, List<Member>> contextBySetId = new HashMap<>();
  private final IdentityHashMap<Annotation, MeasurementRelation> relationByGovernor =
      new IdentityHashMap<>();

  MeasEvalRowCollector(String docId, JCas jcas) {
    this.docId = docId;
    this.jcas = jcas;
    offsets = new CodePoints(Objects.requireNonNullElse(jcas.getDocumentText(), ""));
    jcas.select(MeasuredEntity.class)
        .forEach(span -> index(span.getSetId(), span, MeasEvalRow.Type.ENTITY));
    jcas.select(MeasuredProperty.class)
        .forEach(span -> index(span.getSetId(), span, MeasEvalRow.Type.PROPERTY));
    jcas.select(Qualifier.class)
        .forEach(span -> index(span.getSetId(), span, MeasEvalRow.Type.QUALIFIER));
    for (MeasurementRelation relation : jcas.select(MeasurementRelation.class)) {
      if (relation.getLabel() != null && Relation.LABELS.contains(relation.getLabel())) {
        relationByGovernor.put(relation.getGovernor(), relation);
      }
    }
  }

  List<MeasEvalRow> collect() {
    List<MeasEvalRow> rows = new ArrayList<>();
    int set = 0;
    for (Quantity quantity : jcas.select(Quantity.class)) {
      set++;
      List<Member> members =
          new ArrayList<>(List.of(new Member(quantity, MeasEvalRow.Type.QUANTITY)));
      members.addAll(contextBySetId.getOrDefault(quantity.getSetId(), List.of()));
      List<Annotation> spans = members.stream().map(Member::span).toList();
      for (int i = 0; i < members.size(); i++) {
        Member member = members.get(i);
        Annotation span = member.span();
        rows.add(
            new MeasEvalRow(
                docId,
                set,
                member.type(),
                offsets.fromUtf16(span.getBegin()),
                offsets.fromUtf16(span.getEnd()),
                id(i, set),
                span.getCoveredText(),
                i == 0 ? quantity.getUnit() : null,
                i == 0 ? modifiers(quantity) : List.of(),
                i == 0 ? null : relation(span, spans, set)));
      }
    }
    return rows;
  }

  private void index(int setId, Annotation span, MeasEvalRow.Type type) {
    if (setId != 0) {
      contextBySetId.computeIfAbsent(setId, id -> new ArrayList<>()).add(new Member(span, type));
    }
  }

  private @Nullable Relation relation(Annotation governor, List<Annotation> spans, int set) {
    MeasurementRelation relation = relationByGovernor.get(governor);
    if (relation == null) {
      return null;
    }
    int target = spans.indexOf(relation.getDependent());
    return target < 0 ? null : new Relation(relation.getLabel(), id(target, set));
  }

  private static List<String> modifiers(Quantity quantity) {
    StringArray modifiers = quantity.getModifiers();
    return modifiers == null ? List.of() : List.of(modifiers.toArray());
  }

  private static String id(int index, int set) {
    return "T" + (index + 1) + "-" + set;
  }

  private record Member(Annotation span, MeasEvalRow.Type type) {}
}
