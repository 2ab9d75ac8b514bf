package org.measeval.engines.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WordPiecesTest {
  private static final String TOKENIZER =
      """
      {"truncation": {"direction": "Right", "max_length": 4, "strategy": "LongestFirst", "stride": 0},
       "padding": {"strategy": {"Fixed": 4}, "direction": "Right", "pad_id": 0, "pad_type_id": 0,
                   "pad_token": "[UNK]"},
       "pre_tokenizer": {"type": "BertPreTokenizer"},
       "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
       "model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
                 "max_input_chars_per_word": 100,
                 "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "a": 3, "##a": 4, "?": 5, "𝑃": 6}}}
      """;

  @AutoClose private final WordPieces pieces;

  WordPiecesTest() throws IOException {
    pieces = new WordPieces(TOKENIZER.getBytes(UTF_8));
  }

  @Test
  void switchesOffTrackingAndDownloads() {
    assertThat(System.getProperty("OPT_OUT_TRACKING")).isEqualTo("true");
    assertThat(System.getProperty("RUST_FLAVOR")).isEqualTo("cpu");
  }

  @Test
  void neitherTruncatesNorPadsWhateverTheFileSays() {
    assertThat(pieces.of("a ".repeat(600), true)).hasSize(600);
    assertThat(pieces.of("aa", true)).containsExactly(3, 4);
    assertThat(new int[] {pieces.start(), pieces.end()}).containsExactly(1, 2);
  }

  @Test
  void givesEveryWordAPiece() {
    assertThat(pieces.of("𝑃", false)).containsExactly(6);
    assertThat(pieces.of(" ", false)).containsExactly(5);
    assertThat(pieces.of("𝑃".substring(0, 1), false)).containsExactly(5);
  }
}
