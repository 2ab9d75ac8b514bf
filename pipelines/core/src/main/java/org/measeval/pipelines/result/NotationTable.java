package org.measeval.pipelines.result;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.pipelines.result.Measurement.SymbolReference;
import org.measeval.pipelines.result.SymbolDefinition.Description;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/** Gathers the symbol annotations of a CAS into one definition per symbol and meaning. */
final class NotationTable {
  private static final Set<String> DEFINING_LABELS = Set.of("Direct", "Count");

  private final SourceText text;
  private final Map<Symbol, List<Description>> descriptions = new HashMap<>();
  private final Map<Annotation, SymbolDefinition> definitionOfMention = new HashMap<>();
  private final List<SymbolDefinition> definitions = new ArrayList<>();

  NotationTable(JCas jcas, SourceText text) {
    this.text = text;
    jcas.select(SymbolRelation.class).forEach(this::collectDescription);
    dropOutdoneDescriptions();
    Map<Object, List<Symbol>> groups = new HashMap<>();
    Map<Object, Symbol> firstDefined = new LinkedHashMap<>();
    for (Symbol symbol : jcas.select(Symbol.class)) {
      Object group = symbol.getGroupId() == 0 ? symbol : Integer.valueOf(symbol.getGroupId());
      groups.computeIfAbsent(group, key -> new ArrayList<>()).add(symbol);
      if (descriptions.containsKey(symbol)) {
        firstDefined.putIfAbsent(group, symbol);
      }
    }
    firstDefined.forEach((group, symbol) -> define(symbol, groups.getOrDefault(group, List.of())));
  }

  List<SymbolDefinition> definitions() {
    return definitions;
  }

  SymbolReference reference(Annotation mention) {
    SymbolDefinition definition = definitionOfMention.get(mention);
    return definition == null
        ? new SymbolReference(null, mention.getCoveredText(), null)
        : new SymbolReference(
            definition.id(),
            mention.getCoveredText(),
            definition.surestDescription().span().text());
  }

  private void collectDescription(SymbolRelation relation) {
    if (relation.getLabel() != null
        && DEFINING_LABELS.contains(relation.getLabel())
        && relation.getGovernor() instanceof SymbolDescription words
        && relation.getDependent() instanceof Symbol symbol) {
      // What a reader wants to know is whether these words describe this symbol.
      TextSpan span = text.span(words, relation.getConfidence());
      descriptions
          .computeIfAbsent(symbol, key -> new ArrayList<>())
          .add(new Description(span, relation.getLabel()));
    }
  }

  /** Words that merely stand near a symbol get weak links, which would clutter its entries. */
  private void dropOutdoneDescriptions() {
    Map<String, Double> surest = new HashMap<>();
    descriptions.forEach(
        (symbol, all) -> all.forEach(it -> surest.merge(latex(symbol), it.sureness(), Math::max)));
    descriptions.forEach(
        (symbol, all) ->
            all.removeIf(it -> 2 * it.sureness() < surest.getOrDefault(latex(symbol), 0.0)));
    descriptions.values().removeIf(List::isEmpty);
  }

  private static String latex(Symbol symbol) {
    return Objects.requireNonNullElse(symbol.getLatex(), symbol.getCoveredText());
  }

  private void define(Symbol defined, List<Symbol> mentions) {
    Map<List<Integer>, Description> distinct = new LinkedHashMap<>();
    for (Symbol mention : mentions) {
      descriptions.getOrDefault(mention, List.of()).stream()
          .sorted(comparingInt(description -> description.span().begin()))
          .forEach(d -> distinct.putIfAbsent(List.of(d.span().begin(), d.span().end()), d));
    }
    SymbolDefinition definition =
        new SymbolDefinition(
            "s" + (definitions.size() + 1),
            text.span(defined, defined.getConfidence()),
            latex(defined),
            List.copyOf(distinct.values()),
            mentions.stream().map(mention -> text.span(mention, mention.getConfidence())).toList(),
            text.location(defined));
    definitions.add(definition);
    mentions.forEach(mention -> definitionOfMention.put(mention, definition));
  }
}
