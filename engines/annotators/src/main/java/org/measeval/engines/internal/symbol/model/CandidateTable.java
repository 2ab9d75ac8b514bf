package org.measeval.engines.internal.symbol.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.symbol.reading.Candidate;
import org.measeval.engines.internal.symbol.reading.Passage;

/** Works out the {@link Column}s of candidates. */
final class CandidateTable {
  static final int WIDTH = Column.values().length;

  enum Place {
    PROSE,
    WHOLE,
    LEFT_SIDE,
    START,
    BEFORE_RELATION,
    OTHER;

    /** The number that the model knows this place by. */
    @SuppressWarnings("EnumOrdinal") // The order is shared with the trainer.
    int id() {
      return ordinal();
    }
  }

  private final Passage passage;
  private final int[] formulaOfWord;
  private final int[] sentenceOfWord;
  private final int[] formulasBefore;
  private final int[] separatorsBefore;
  private final int[] commasInFormula;
  private final Span[] lists;

  CandidateTable(Passage passage) {
    this.passage = passage;
    int size = passage.words().size();
    formulaOfWord = passage.formulaOfWord();
    sentenceOfWord = new int[size];
    for (int i = 0; i < passage.sentences().size(); i++) {
      Span sentence = passage.sentences().get(i);
      Arrays.fill(sentenceOfWord, sentence.begin(), sentence.end(), i);
    }
    formulasBefore = new int[size + 1];
    separatorsBefore = new int[size + 1];
    commasInFormula = new int[size + 1];
    for (int i = 0; i < size; i++) {
      boolean inFormula = formulaOfWord[i] >= 0;
      boolean counts = isSeparator(i) && !(i > 0 && isSeparator(i - 1));
      formulasBefore[i + 1] = inFormula ? formulaOfWord[i] + 1 : formulasBefore[i];
      separatorsBefore[i + 1] = separatorsBefore[i] + (counts ? 1 : 0);
      commasInFormula[i + 1] = commasInFormula[i] + (inFormula && text(i).equals(",") ? 1 : 0);
    }
    lists = findLists();
  }

  /**
   * The rows of the candidates of one window, which are in text order.
   *
   * @param pieceOfWord where each word of the window begins among its pieces, and the last ends
   */
  int[] rows(List<Candidate> candidates, Span window, int[] pieceOfWord) {
    int[] rows = new int[candidates.size() * WIDTH];
    Map<String, Integer> ids = new HashMap<>();
    for (int i = 0; i < candidates.size(); i++) {
      Candidate candidate = candidates.get(i);
      Row row = new Row(rows, i * WIDTH);
      Span words = candidate.words();
      row.set(Column.FIRST_PIECE, pieceOfWord[words.begin() - window.begin()]);
      row.set(Column.LAST_PIECE, pieceOfWord[words.end() - window.begin()] - 1);
      row.set(Column.SHAPE, candidate.shape().id());
      row.set(Column.FORM, id(ids, form(candidate)));
      row.set(Column.CORE, id(ids, core(candidate)));
      locate(row, candidate, window.begin());
    }
    countRepeats(rows, ids.size());
    return rows;
  }

  @SuppressWarnings("ArrayRecordComponent") // A view that writes into the table; never compared.
  private record Row(int[] values, int offset) {
    void set(Column column, int value) {
      values[offset + column.index()] = value;
    }

    void setRange(Column first, Column last, Span words, int origin) {
      set(first, words.begin() - origin);
      set(last, words.end() - 1 - origin);
    }
  }

  private void locate(Row row, Candidate candidate, int origin) {
    Span words = candidate.words();
    row.set(Column.SENTENCE, sentenceOfWord[words.begin()] - sentenceOfWord[origin]);
    row.set(Column.FORMULAS_BEFORE, formulasBefore[words.begin()] - formulasBefore[origin]);
    row.setRange(Column.FIRST_WORD, Column.LAST_WORD, words, origin);
    Span formula = words;
    Span list = words;
    int item = 0;
    int items = 1;
    if (candidate.isSymbol()) {
      int index = formulaOfWord[words.begin()];
      formula = formula(index);
      list = new Span(formula(lists[index].begin()).begin(), formula(lists[index].end() - 1).end());
      boolean alone = lists[index].length() == 1;
      item = alone ? commas(formula.begin(), words.begin()) : index - lists[index].begin();
      items = alone ? commas(formula.begin(), formula.end()) + 1 : lists[index].length();
      row.set(Column.PLACE, place(words, formula).id());
      row.set(Column.DEPTH, passage.words().get(words.begin()).style().depth());
      row.set(Column.FORMULAS_BEFORE, index - formulasBefore[origin]);
    }
    row.setRange(Column.FORMULA_FIRST, Column.FORMULA_LAST, formula, origin);
    row.setRange(Column.LIST_FIRST, Column.LIST_LAST, list, origin);
    row.set(Column.LIST_SIZE, items);
    int atBegin = separatorsBefore[list.begin()] - separatorsBefore[origin];
    int atEnd = separatorsBefore[list.end()] - separatorsBefore[origin];
    row.set(Column.ITEM_BEFORE, atBegin - (items - 1 - item));
    row.set(Column.ITEM_AFTER, candidate.isSymbol() ? atEnd + item : atBegin);
  }

  private Place place(Span words, Span formula) {
    if (words.equals(formula)) {
      return Place.WHOLE;
    }
    boolean beforeRelation = words.end() < formula.end() && passage.isRelationSign(words.end());
    if (words.begin() == formula.begin()) {
      return beforeRelation ? Place.LEFT_SIDE : Place.START;
    }
    return beforeRelation ? Place.BEFORE_RELATION : Place.OTHER;
  }

  private static void countRepeats(int[] rows, int forms) {
    int[] seen = new int[forms];
    for (int offset = 0; offset < rows.length; offset += WIDTH) {
      new Row(rows, offset).set(Column.EARLIER, seen[rows[offset + Column.FORM.index()]]++);
    }
    for (int offset = 0; offset < rows.length; offset += WIDTH) {
      int all = seen[rows[offset + Column.FORM.index()]];
      new Row(rows, offset).set(Column.LATER, all - 1 - rows[offset + Column.EARLIER.index()]);
    }
  }

  /** For each formula, the indexes of the formulas that only commas and ands part from it. */
  private Span[] findLists() {
    Span[] found = new Span[passage.formulas().size()];
    int begin = 0;
    for (int end = 1; end <= found.length; end++) {
      if (end == found.length || !areListed(formula(end - 1), formula(end))) {
        Arrays.fill(found, begin, end, new Span(begin, end));
        begin = end;
      }
    }
    return found;
  }

  private boolean areListed(Span left, Span right) {
    return left.end() < right.begin()
        && IntStream.range(left.end(), right.begin()).allMatch(this::isSeparator);
  }

  private String form(Candidate candidate) {
    String key = passage.key(candidate.words());
    return candidate.isSymbol() ? key : " " + key.toLowerCase(Locale.ROOT);
  }

  private String core(Candidate candidate) {
    if (candidate.isSymbol()) {
      return text(candidate.words().begin());
    }
    String last = text(candidate.words().end() - 1).toLowerCase(Locale.ROOT);
    return " " + (last.endsWith("s") ? last.substring(0, last.length() - 1) : last);
  }

  private static int id(Map<String, Integer> ids, String key) {
    ids.putIfAbsent(key, ids.size());
    return ids.getOrDefault(key, 0);
  }

  private int commas(int begin, int end) {
    return commasInFormula[end] - commasInFormula[begin];
  }

  private boolean isSeparator(int index) {
    return formulaOfWord[index] < 0 && (text(index).equals(",") || text(index).equals("and"));
  }

  private Span formula(int index) {
    return passage.formulas().get(index).words();
  }

  private String text(int index) {
    return passage.words().get(index).text();
  }
}
