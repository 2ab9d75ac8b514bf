package org.measeval.engines.symbol;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.text.StructureAnnotator;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/** Stands in for the model, so that the rules after it are tested alone. */
public final class Defined {
  private static final Pattern DEFINITION = Pattern.compile("[Tt]he ([a-z ]+) \\$?([^\\s$]+)");

  private Defined() {}

  /** A resolved CAS in which each "the words $x$" defines x. */
  public static JCas resolved(String text) throws UIMAException {
    JCas jcas = JCasFactory.createText(text, "en");
    Matcher match = DEFINITION.matcher(text);
    while (match.find()) {
      SymbolDescription words = new SymbolDescription(jcas, match.start(1), match.end(1));
      Symbol symbol = new Symbol(jcas, match.start(2), match.end(2));
      SymbolRelation relation = new SymbolRelation(jcas, symbol.getBegin(), symbol.getEnd());
      relation.setGovernor(words);
      relation.setDependent(symbol);
      relation.setLabel("Direct");
      words.addToIndexes();
      symbol.addToIndexes();
      relation.addToIndexes();
    }
    SimplePipeline.runPipeline(
        jcas, StructureAnnotator.description(), SymbolResolver.description());
    return jcas;
  }
}
