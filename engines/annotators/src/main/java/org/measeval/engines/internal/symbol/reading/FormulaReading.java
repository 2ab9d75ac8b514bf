package org.measeval.engines.internal.symbol.reading;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.reading.Lexeme.Kind;

/** The words of one formula, and its spans that cut no command, group or bracket. */
final class FormulaReading {
  /** The signs that part the sides of a statement. */
  static final String RELATIONS = "=≔≜≡≈≃≅∼∝≠<>≤≥≪≫≲≳∈∉⊂⊆⊃⊇:→↦←⇒⇔";

  private static final String PUNCTUATION = ",;.";
  private static final String DIFFERENCES = "Δδ∂∇d";
  private static final int LONGEST_SYMBOL = 24;
  private static final int LONGEST_EXPRESSION = 14;
  private static final int MOST_SCRIPTS = 6;

  private final List<Lexeme> lexemes;
  private final Nesting nesting;
  private final List<Word> words = new ArrayList<>();
  private final int[] wordsBefore;
  private final int[] operandsBefore;
  private final int[] strayBracesBefore;
  private final Map<Span, Candidate> symbols = new LinkedHashMap<>();

  FormulaReading(List<Lexeme> lexemes) {
    this.lexemes = lexemes;
    nesting = new Nesting(lexemes);
    wordsBefore = new int[lexemes.size() + 1];
    operandsBefore = new int[lexemes.size() + 1];
    strayBracesBefore = new int[lexemes.size() + 1];
    boolean inUnit = false;
    for (int i = 0; i < lexemes.size(); i++) {
      Word word = nesting.word(i);
      if (word != null) {
        inUnit = continuesUnit(i, word, inUnit);
        words.add(word);
      }
      boolean stray = (is(i, Kind.OPEN_GROUP) || is(i, Kind.CLOSE_GROUP)) && nesting.partner(i) < 0;
      wordsBefore[i + 1] = words.size();
      operandsBefore[i + 1] =
          operandsBefore[i] + (word != null && word.isOperand() && !inUnit ? 1 : 0);
      strayBracesBefore[i + 1] = strayBracesBefore[i] + (stray ? 1 : 0);
    }
    // A formula that begins with a script only decorates the prose, as in cm$^{-1}$.
    if (!words.isEmpty() && words.get(0).style().depth() == 0) {
      findTerms();
      findSides(RELATIONS + PUNCTUATION);
      findSides(RELATIONS);
    }
  }

  List<Word> words() {
    return words;
  }

  /** The possible symbols. Of those that print the same words, only the outermost is listed. */
  List<Candidate> symbols() {
    return List.copyOf(symbols.values());
  }

  /** Upright letters after a number are its unit, and so is a μ before them or before prose. */
  private boolean continuesUnit(int index, Word word, boolean inUnit) {
    if (word.style().depth() > 0) {
      return inUnit;
    }
    boolean afterNumber =
        !words.isEmpty() && words.get(words.size() - 1).type() == Word.Type.NUMBER;
    return (inUnit || afterNumber)
        && (word.style().marks().contains(Mark.UPRIGHT)
            || (word.text().equals("μ") && isPrefix(index)));
  }

  private boolean isPrefix(int index) {
    return index + 1 == lexemes.size() || nesting.mark(index + 1) == Mark.UPRIGHT;
  }

  private void findTerms() {
    for (int i = 0; i < lexemes.size(); i++) {
      if (nesting.isSealed(i)) {
        continue;
      }
      if (isSign(i, Nesting.OPENING) && nesting.partner(i) > i) {
        if (i == 0 || is(i - 1, Kind.SIGN)) {
          add(i, scriptsEnd(nesting.partner(i) + 1), Shape.TUPLE);
        }
      } else if (isSign(i, "|")) {
        addKet(i);
      } else if (startsTerm(i)) {
        addTerm(i);
      }
      if (lexemes.get(i).text().length() == 1
          && DIFFERENCES.contains(lexemes.get(i).text())
          && startsTerm(i + 1)) {
        add(i, scriptsEnd(baseEnd(i + 1)), Shape.EXPRESSION);
      }
    }
  }

  /** A quantum state, whose bar no bracket matches. */
  private void addKet(int bar) {
    int index = bar + 1;
    while (index < Math.min(lexemes.size(), bar + LONGEST_SYMBOL) && !isSign(index, "|")) {
      if (isSign(index, "⟩") && nesting.partner(index) < 0) {
        add(bar, index + 1, Shape.TUPLE);
        return;
      }
      if (is(index, Kind.CLOSE_GROUP)) {
        return;
      }
      index = Math.max(index, nesting.partner(index)) + 1;
    }
  }

  private boolean startsTerm(int index) {
    if (is(index, Kind.OPEN_GROUP)) {
      int close = nesting.partner(index);
      boolean isArgument = is(index - 1, Kind.SCRIPT);
      return close > index && !isArgument && (isSwitch(index + 1) || is(close + 1, Kind.SCRIPT));
    }
    return is(index, Kind.LETTERS)
        || (is(index, Kind.COMMAND) && !Commands.isOperator(lexemes.get(index).text()));
  }

  private void addTerm(int begin) {
    int base = baseEnd(begin);
    // The letter in x_i^2 has no scripts of its own: they are those of x.
    int end = is(begin - 1, Kind.SCRIPT) ? base : scriptsEnd(base);
    add(begin, end, Shape.TERM);
    if (end > base) {
      add(begin, base, Shape.STEM);
      add(begin, scriptEnd(base), Shape.STEM);
    }
    if (isSign(end, "([") && nesting.partner(end) > end && !is(begin - 1, Kind.SCRIPT)) {
      add(begin, nesting.partner(end) + 1, Shape.CALL);
    }
  }

  private int baseEnd(int begin) {
    int end = nesting.argumentEnd(begin);
    boolean macro = is(begin, Kind.COMMAND) && nesting.mark(begin) == null;
    for (int i = 0; macro && i < MOST_SCRIPTS && is(end, Kind.OPEN_GROUP); i++) {
      end = nesting.argumentEnd(end);
    }
    return end;
  }

  private int scriptsEnd(int from) {
    int end = from;
    for (int i = 0; i < MOST_SCRIPTS; i++) {
      end = scriptEnd(end);
    }
    return end;
  }

  private int scriptEnd(int from) {
    if (is(from, Kind.SCRIPT)) {
      return nesting.argumentEnd(from + 1);
    }
    return isSign(from, "′") ? from + 1 : from;
  }

  private void findSides(String separators) {
    int begin = 0;
    int index = 0;
    while (index < lexemes.size()) {
      if (isSign(index, separators) && !is(index - 1, Kind.SCRIPT)) {
        addSide(begin, index);
        begin = index + 1;
      }
      index = Math.max(index, nesting.partner(index)) + 1;
    }
    addSide(begin, lexemes.size());
  }

  /** A right side is a value and "N × M" is a size. Neither is a name. */
  private void addSide(int begin, int end) {
    boolean isValue = begin > 0 && isSign(begin - 1, RELATIONS);
    if (!isValue
        && wordsBefore[end] - wordsBefore[begin] <= LONGEST_EXPRESSION
        && lexemes.subList(begin, end).stream().noneMatch(lexeme -> lexeme.isSign("×"))) {
      add(begin, end > begin && isSign(end - 1, PUNCTUATION) ? end - 1 : end, Shape.EXPRESSION);
    }
  }

  private void add(int from, int to, Shape shape) {
    Span range = new Span(wordsBefore[from], wordsBefore[to]);
    if (range.length() > LONGEST_SYMBOL
        || operandsBefore[to] == operandsBefore[from]
        || strayBracesBefore[to] > strayBracesBefore[from]) {
      return;
    }
    boolean needlessBraces =
        is(from, Kind.OPEN_GROUP) && nesting.partner(from) == to - 1 && !isSwitch(from + 1);
    int first = needlessBraces ? from + 1 : from;
    int last = needlessBraces ? to - 2 : to - 1;
    Span span = new Span(lexemes.get(first).span().begin(), lexemes.get(last).span().end());
    symbols.putIfAbsent(range, new Candidate(span, range, shape));
  }

  private boolean isSwitch(int index) {
    return is(index, Kind.COMMAND) && Commands.isSwitch(lexemes.get(index).text());
  }

  private boolean is(int index, Kind kind) {
    return index >= 0 && index < lexemes.size() && lexemes.get(index).is(kind);
  }

  private boolean isSign(int index, String signs) {
    return index < lexemes.size() && lexemes.get(index).isSign(signs);
  }
}
