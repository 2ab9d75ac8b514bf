package org.measeval.engines.symbol;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.symbol.model.Link;
import org.measeval.engines.internal.symbol.model.Relation;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/** Writes links to a CAS. The types of their ends follow from the relations. */
final class LinkWriter {
  private final JCas jcas;
  private final StageOutput output;
  private final Map<Span, Symbol> symbols = new HashMap<>();
  private final Map<Span, SymbolDescription> descriptions = new HashMap<>();

  LinkWriter(JCas jcas, StageOutput output) {
    this.jcas = jcas;
    this.output = output;
  }

  void write(List<Link> links) {
    Set<Span> directHeads = new HashSet<>();
    for (Link link : links) {
      Relation relation = link.relation();
      float confidence = (float) link.confidence();
      Annotation from = end(link.from(), relation.startsAtSymbol(), confidence);
      relate(from, end(link.to(), relation.endsAtSymbol(), confidence), relation, confidence);
      if (relation == Relation.DIRECT && !directHeads.add(link.from())) {
        ((SymbolDescription) from).setLabel("ORDERED");
      }
    }
  }

  void relate(Annotation from, Annotation to, Relation relation, float confidence) {
    SymbolRelation link = output.add(new SymbolRelation(jcas, to.getBegin(), to.getEnd()));
    link.setGovernor(from);
    link.setDependent(to);
    link.setLabel(relation.label());
    link.setConfidence(confidence);
  }

  /** The symbol at a span, which is as sure as the surest link that it takes part in. */
  Symbol symbol(Span span, float confidence) {
    Symbol symbol =
        symbols.computeIfAbsent(span, it -> output.add(new Symbol(jcas, it.begin(), it.end())));
    symbol.setConfidence(Math.max(symbol.getConfidence(), confidence));
    return symbol;
  }

  private Annotation end(Span span, boolean isSymbol, float confidence) {
    if (isSymbol) {
      return symbol(span, confidence);
    }
    SymbolDescription description = descriptions.computeIfAbsent(span, this::description);
    description.setConfidence(Math.max(description.getConfidence(), confidence));
    return description;
  }

  private SymbolDescription description(Span span) {
    SymbolDescription description = new SymbolDescription(jcas, span.begin(), span.end());
    description.setLabel("PRIMARY");
    return output.add(description);
  }
}
