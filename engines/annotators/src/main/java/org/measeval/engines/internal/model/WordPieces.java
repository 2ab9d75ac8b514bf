package org.measeval.engines.internal.model;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Turns words into an encoder's piece ids. Callers split the text themselves and keep their own
 * offsets, so the tokenizer's, which count code points, are never needed. Thread-safe.
 */
public final class WordPieces implements AutoCloseable {
  /** The tokenizer's name within a bundle. */
  public static final String FILE = "tokenizer.json";

  private static final int MAX_CACHED_WORDS = 50_000;
  private static final int MAX_CACHED_LENGTH = 40;

  static {
    // DJL would otherwise report its use to a cloud address, and might download a CUDA build.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("RUST_FLAVOR", "cpu");
  }

  private final HuggingFaceTokenizer tokenizer;
  private final Map<String, int[]> cache = new ConcurrentHashMap<>();
  private final int[] frame;
  private final int[] placeholder;

  /** Loads the content of a Hugging Face {@code tokenizer.json}. */
  public WordPieces(byte[] tokenizerJson) throws IOException {
    TokenizerLibrary.start();
    tokenizer =
        HuggingFaceTokenizer.newInstance(
            new ByteArrayInputStream(tokenizerJson),
            Map.of("truncation", "false", "padding", "false"));
    frame = encode("", true);
    placeholder = encode("?", false);
    if (frame.length != 2) {
      tokenizer.close();
      throw new IOException("it does not frame a text with a start and an end piece, as BERT does");
    }
  }

  /** The piece that opens a sequence: {@code [CLS]} or {@code <s>}. */
  public int start() {
    return frame[0];
  }

  /** The piece that closes a sequence. */
  public int end() {
    return frame[1];
  }

  /**
   * The pieces of one word; at least one. The array is shared and must not be changed.
   *
   * @param afterSpace whether a space precedes the word, which RoBERTa's pieces depend on
   */
  public int[] of(String word, boolean afterSpace) {
    String text = afterSpace ? " " + word : word;
    int[] pieces = cache.get(text);
    if (pieces == null) {
      int[] encoded = encode(text, false);
      pieces = encoded.length > 0 ? encoded : placeholder;
      if (cache.size() >= MAX_CACHED_WORDS) {
        cache.clear();
      }
      if (text.length() <= MAX_CACHED_LENGTH) {
        cache.put(text, pieces);
      }
    }
    return pieces;
  }

  @Override
  public void close() {
    tokenizer.close();
  }

  private int[] encode(String text, boolean framed) {
    // The round trip replaces lone surrogates, which the native side cannot decode.
    String wellFormed = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    return Arrays.stream(tokenizer.encode(wellFormed, framed, false).getIds())
        .mapToInt(Math::toIntExact)
        .toArray();
  }
}
