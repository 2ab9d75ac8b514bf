package org.measeval.io.corpus.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.CodePoints;
import org.measeval.io.corpus.internal.SymlinkParagraph.Entity;
import org.measeval.io.corpus.internal.SymlinkParagraph.Relation;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/** Carries Symlink labels into a CAS and out of it. {@code arg0} is a relation's Governor. */
public final class SymlinkCas {
  private SymlinkCas() {}

  /** Sets the text of an empty CAS and adds the paragraph's labels. */
  public static void addGold(SymlinkParagraph paragraph, JCas jcas) {
    jcas.setDocumentText(paragraph.text());
    jcas.setDocumentLanguage("en");
    CodePoints offsets = new CodePoints(paragraph.text());
    Map<Entity, Annotation> spans = new HashMap<>();
    for (Entity entity : paragraph.entities()) {
      Annotation span = create(jcas, entity.label());
      span.setBegin(offsets.toUtf16(entity.start()));
      span.setEnd(offsets.toUtf16(entity.end()));
      span.addToIndexes();
      spans.put(entity, span);
    }
    for (Relation relation : paragraph.relations()) {
      Annotation dependent = Objects.requireNonNull(spans.get(relation.to()));
      SymbolRelation link = new SymbolRelation(jcas, dependent.getBegin(), dependent.getEnd());
      link.setGovernor(spans.get(relation.from()));
      link.setDependent(dependent);
      link.setLabel(relation.label());
      link.addToIndexes();
    }
  }

  /**
   * The paragraph with the labels of a CAS that holds its text. As in the task's own data, only
   * spans that take part in a relation are labelled.
   */
  public static SymlinkParagraph labelled(SymlinkParagraph paragraph, JCas jcas) {
    CodePoints offsets = new CodePoints(paragraph.text());
    Map<Annotation, Entity> entities = new LinkedHashMap<>();
    List<Relation> relations = new ArrayList<>();
    for (SymbolRelation link : jcas.select(SymbolRelation.class)) {
      Entity from = entity(link.getGovernor(), entities, offsets);
      Entity to = entity(link.getDependent(), entities, offsets);
      relations.add(new Relation(link.getLabel(), from, to));
    }
    return paragraph.withLabels(List.copyOf(entities.values()), relations);
  }

  private static Annotation create(JCas jcas, String label) {
    if (label.equals(Entity.SYMBOL)) {
      return new Symbol(jcas);
    }
    SymbolDescription description = new SymbolDescription(jcas);
    description.setLabel(label);
    return description;
  }

  private static Entity entity(Annotation span, Map<Annotation, Entity> known, CodePoints offsets) {
    String id = "T" + (known.size() + 1);
    String label =
        span instanceof SymbolDescription description
            ? Objects.requireNonNullElse(description.getLabel(), Entity.PRIMARY)
            : Entity.SYMBOL;
    int start = offsets.fromUtf16(span.getBegin());
    int end = offsets.fromUtf16(span.getEnd());
    return known.computeIfAbsent(span, unseen -> new Entity(id, label, start, end));
  }
}
