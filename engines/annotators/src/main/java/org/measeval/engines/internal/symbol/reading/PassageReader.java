package org.measeval.engines.internal.symbol.reading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.reading.Passage.Placed;

/** Turns one paragraph into a {@link Passage}. */
final class PassageReader {
  /** The start of a unit that is set as a formula after its number: {@code 5 $\mu$m}. */
  private static final Pattern UNIT =
      Pattern.compile("(?:\\\\[,; ]|[\\s~])*+\\\\(?:mu|upmu|Omega|mathrm|rm|text|textrm)\\b");

  private final ParagraphLayout paragraph;
  private final String text;
  private final boolean stripMarkup;
  private final BitSet skipped = new BitSet();
  private final Map<Integer, Formula> formulasByBegin = new TreeMap<>();

  private final List<Word> words = new ArrayList<>();
  private final List<Span> sentences = new ArrayList<>();
  private final List<Placed> formulas = new ArrayList<>();
  private final List<Candidate> symbols = new ArrayList<>();
  private int sentenceBegin;
  private int formulasKept;
  private int symbolsKept;

  PassageReader(ParagraphLayout paragraph, boolean stripMarkup) {
    this.paragraph = paragraph;
    this.text = paragraph.text();
    this.stripMarkup = stripMarkup;
    Span span = paragraph.span();
    for (Span region : paragraph.skipped()) {
      skipped.set(
          Math.max(region.begin(), span.begin()) - span.begin(),
          Math.min(region.end(), span.end()) - span.begin());
    }
  }

  Passage read() {
    findFormulas();
    if (!formulasByBegin.isEmpty()) {
      readSentences(lexProse());
    }
    return new Passage(words, sentences, formulas, symbols);
  }

  private void findFormulas() {
    List<Span> prose = new ArrayList<>();
    int position = paragraph.span().begin();
    for (Formula formula : paragraph.formulas()) {
      if (formula.span().begin() >= position && !readable(formula.content()).isEmpty()) {
        formulasByBegin.put(formula.span().begin(), formula);
        prose.addAll(readable(new Span(position, formula.span().begin())));
        position = formula.span().end();
      }
    }
    prose.addAll(readable(new Span(position, paragraph.span().end())));
    PlainSymbols.find(text, prose).forEach(it -> formulasByBegin.put(it.span().begin(), it));
  }

  private List<Lexeme> lexProse() {
    Lexer lexer = new Lexer(text, false);
    int position = paragraph.span().begin();
    for (Formula formula : formulasByBegin.values()) {
      lex(lexer, new Span(position, formula.span().begin()));
      lexer.add(formula);
      position = formula.span().end();
    }
    lex(lexer, new Span(position, paragraph.span().end()));
    return lexer.lexemes();
  }

  private void readSentences(List<Lexeme> lexemes) {
    Nesting nesting = new Nesting(lexemes);
    List<Span> marked = paragraph.sentences();
    int next = 0;
    for (int i = 0; i < lexemes.size(); i++) {
      Lexeme lexeme = lexemes.get(i);
      for (; next < marked.size() && marked.get(next).begin() <= lexeme.span().begin(); next++) {
        endSentence();
      }
      Formula formula = formulasByBegin.get(lexeme.span().begin());
      Word word = nesting.word(i);
      if (formula != null) {
        addFormula(formula);
      } else if (word != null && !(stripMarkup && lexeme.is(Lexeme.Kind.COMMAND))) {
        words.add(word);
      }
    }
    endSentence();
  }

  private void addFormula(Formula formula) {
    int begin = words.size();
    if (formula.setting() == Formula.Setting.PLAIN) {
      words.addAll(PlainSymbols.words(text, formula.content()));
      symbols.add(new Candidate(formula.content(), new Span(begin, words.size()), Shape.TERM));
    } else {
      Lexer lexer = new Lexer(text, true);
      lex(lexer, formula.content());
      FormulaReading reading = new FormulaReading(lexer.lexemes());
      if (!isUnit(formula)) {
        reading.symbols().forEach(symbol -> symbols.add(symbol.shifted(begin)));
      }
      words.addAll(reading.words());
    }
    if (words.size() > begin) {
      formulas.add(new Placed(formula, new Span(begin, words.size())));
    }
  }

  private boolean isUnit(Formula formula) {
    Span content = formula.content();
    return !words.isEmpty()
        && words.get(words.size() - 1).type() == Word.Type.NUMBER
        && formula.setting() == Formula.Setting.INLINE
        && UNIT.matcher(text).region(content.begin(), content.end()).lookingAt();
  }

  /** Keeps the sentence just read if it holds a possible symbol. */
  private void endSentence() {
    if (symbols.size() == symbolsKept) {
      words.subList(sentenceBegin, words.size()).clear();
      formulas.subList(formulasKept, formulas.size()).clear();
    } else {
      sentences.add(new Span(sentenceBegin, words.size()));
      sentenceBegin = words.size();
      formulasKept = formulas.size();
      symbolsKept = symbols.size();
    }
  }

  private void lex(Lexer lexer, Span span) {
    readable(span).forEach(part -> lexer.read(part.begin(), part.end()));
  }

  /** The parts of a span that are not skipped. */
  private List<Span> readable(Span span) {
    int origin = paragraph.span().begin();
    BitSet holes = skipped.get(span.begin() - origin, span.end() - origin);
    List<Span> parts = new ArrayList<>();
    int begin = holes.nextClearBit(0);
    while (begin < span.length()) {
      int hole = holes.nextSetBit(begin);
      int end = hole < 0 ? span.length() : hole;
      parts.add(new Span(span.begin() + begin, span.begin() + end));
      begin = hole < 0 ? end : holes.nextClearBit(end);
    }
    return parts;
  }
}
