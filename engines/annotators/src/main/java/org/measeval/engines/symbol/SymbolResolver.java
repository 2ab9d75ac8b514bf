package org.measeval.engines.symbol;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.Macros;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.engines.internal.symbol.Layouts;
import org.measeval.engines.internal.symbol.Meanings;
import org.measeval.engines.internal.symbol.Mention;
import org.measeval.engines.internal.symbol.Mentions;
import org.measeval.engines.internal.symbol.model.Relation;
import org.measeval.type.MathRegion;
import org.measeval.type.SourceRegion;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/**
 * Groups the mentions of each defined symbol by meaning, through the whole document, and links
 * those in other paragraphs to the definition. Papers reuse letters, so where meanings compete it
 * links only within a section. A symbol that gets no meaning keeps the groupId 0.
 */
@ResourceMetaData(name = "MeasEval Symbol Resolver")
@LanguageCapability("en")
@TypeCapability(
    inputs = {
      Paragraph._TypeName,
      MathRegion._TypeName,
      Symbol._TypeName,
      SymbolDescription._TypeName,
      SymbolRelation._TypeName
    },
    outputs = {Symbol._TypeName, SymbolRelation._TypeName})
public final class SymbolResolver extends Stage {
  private static final Pattern LATEX_HEADING =
      Pattern.compile("\\\\(?:chapter|(?:sub){0,2}section)\\b");

  /** Describes the annotator. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(SymbolResolver.class);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(new Prerequisite("SymbolRelationLinker", Symbol._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) {
    Map<Span, Symbol> symbols = new HashMap<>();
    Map<Span, List<String>> descriptions = new HashMap<>();
    for (Symbol symbol : jcas.select(Symbol.class)) {
      if (!output.replaces(symbol)) {
        symbols.put(Spans.of(symbol), symbol);
        descriptions.put(Spans.of(symbol), new ArrayList<>());
        output.update(() -> symbol.setGroupId(0));
      }
    }
    if (symbols.isEmpty()) {
      return;
    }
    Map<Span, Float> confidences = readDefinitions(jcas, descriptions);
    String text = jcas.getDocumentText();
    List<Mention> mentions =
        Mentions.find(text, Layouts.of(jcas, List.of()), sectionBegins(jcas), descriptions);
    List<List<Mention>> groups = Meanings.group(mentions);
    for (int i = 0; i < groups.size(); i++) {
      List<Mention> group = groups.get(i);
      float confidence =
          group.stream().map(it -> confidences.getOrDefault(it.span(), 0f)).reduce(0f, Math::max);
      write(jcas, output, symbols, group, i + 1, confidence);
    }
    Macros macros = Macros.collect(text);
    for (Symbol symbol : symbols.values()) {
      String latex = macros.expand(symbol.getCoveredText());
      output.update(() -> symbol.setLatex(latex));
    }
  }

  /** Fills in the descriptions, and gives the confidence of each symbol's surest definition. */
  private static Map<Span, Float> readDefinitions(JCas jcas, Map<Span, List<String>> descriptions) {
    Map<Span, Float> confidences = new HashMap<>();
    for (SymbolRelation link : jcas.select(SymbolRelation.class)) {
      Relation relation = Relation.of(link.getLabel());
      if (relation != null
          && relation.defines()
          && link.getGovernor() instanceof SymbolDescription words
          && link.getDependent() instanceof Symbol symbol) {
        Span span = Spans.of(symbol);
        descriptions.getOrDefault(span, new ArrayList<>()).add(words.getCoveredText());
        // A host's own definition has no confidence, and is taken as certain.
        confidences.merge(span, link.getSource() == null ? 1 : link.getConfidence(), Math::max);
      }
    }
    return confidences;
  }

  private static void write(
      JCas jcas,
      StageOutput output,
      Map<Span, Symbol> symbols,
      List<Mention> group,
      int groupId,
      float confidence) {
    Mention definition = Meanings.firstDefinition(group);
    Symbol defined = Objects.requireNonNull(symbols.get(definition.span()));
    LinkWriter writer = new LinkWriter(jcas, output);
    for (Mention mention : group) {
      Symbol symbol =
          symbols.computeIfAbsent(mention.span(), span -> writer.symbol(span, confidence));
      output.update(() -> symbol.setGroupId(groupId));
      if (mention.paragraph() != definition.paragraph()) {
        writer.relate(symbol, defined, Relation.COREFER_SYMBOL, confidence);
      }
    }
  }

  /** Sections are as a reader marked them, or else as the LaTeX source has them. */
  private static List<Integer> sectionBegins(JCas jcas) {
    List<Integer> begins = new ArrayList<>();
    String current = null;
    for (SourceRegion region : jcas.select(SourceRegion.class)) {
      if (!Objects.equals(current, region.getSection())) {
        current = region.getSection();
        begins.add(region.getBegin());
      }
    }
    return begins.isEmpty()
        ? LATEX_HEADING.matcher(jcas.getDocumentText()).results().map(MatchResult::start).toList()
        : begins;
  }
}
