package org.measeval.engines.internal.symbol.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.WordPieces;
import org.measeval.engines.internal.symbol.reading.Candidate;
import org.measeval.engines.internal.symbol.reading.ParagraphLayout;

class WindowsTest {
  /** Makes one unknown piece of every word. */
  private static final String TOKENIZER =
      """
      {"post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
       "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "[CLS]": 1, "[SEP]": 2}}}
      """;

  @Test
  void makesNoWindowOfTextWithoutASymbol() throws IOException {
    assertThat(windows("The sample was heated for 5 h.")).isEmpty();
  }

  @Test
  void keepsEveryDefinitionOfALongSentenceTogetherInSomeWindow() throws IOException {
    String clause = "where ρ is the mean density, ";
    String text = clause.repeat(500);
    List<Window> windows = windows(text);
    assertThat(windows).hasSizeBetween(12, 15).allMatch(window -> window.ids.length <= 302);
    for (int at = 0; at < text.length(); at += clause.length()) {
      List<Span> ends = List.of(new Span(at + 6, at + 7), new Span(at + 11, at + 27));
      assertThat(windows)
          .anyMatch(it -> it.candidates.stream().map(Candidate::span).toList().containsAll(ends));
    }
  }

  @Test
  void matchesListedSymbolsWithListedDescriptions() throws IOException {
    String text = "where α and β are slope and offset";
    Window window = windows(text).get(0);
    assertThat(cell(window, text, "α", Column.ITEM_AFTER))
        .isEqualTo(cell(window, text, "slope", Column.ITEM_AFTER));
    assertThat(cell(window, text, "β", Column.ITEM_AFTER))
        .isEqualTo(cell(window, text, "offset", Column.ITEM_AFTER))
        .isNotEqualTo(cell(window, text, "slope", Column.ITEM_AFTER));
  }

  @Test
  void labelsTheCandidateThatASloppyGoldSpanMeans() throws IOException {
    String text = "where ρ is the density";
    Window window = windows(text).get(0);
    Link gold = new Link(new Span(15, 21), new Span(5, 8), Relation.COUNT, 1);
    assertThat(Instances.of(window, List.of(gold), 0))
        .containsEntry(
            "links", List.of(List.of(index(window, text, "density"), index(window, text, "ρ"), 1)));
  }

  private static int cell(Window window, String text, String candidate, Column column) {
    return window.table[index(window, text, candidate) * CandidateTable.WIDTH + column.index()];
  }

  private static int index(Window window, String text, String candidate) {
    return window.candidates.stream().map(it -> it.span().in(text)).toList().indexOf(candidate);
  }

  private static List<Window> windows(String text) throws IOException {
    List<Window> windows = new ArrayList<>();
    Span all = new Span(0, text.length());
    try (WordPieces pieces = new WordPieces(TOKENIZER.getBytes(UTF_8))) {
      ParagraphLayout layout = new ParagraphLayout(text, all, List.of(), List.of(), List.of());
      Windows.forEach(layout, true, pieces, windows::add);
    }
    return windows;
  }
}
