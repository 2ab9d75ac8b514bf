package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.List;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Graph;
import org.measeval.engines.internal.model.LengthBatches;
import org.measeval.engines.internal.model.Output;
import org.measeval.engines.internal.model.WordPieces;

/** Finds quantities with a bundle's lower layers. Thread-safe while the bundle is open. */
public final class QuantityModel {
  /** The task in the manifest of a measurement bundle. */
  public static final String TASK = "measurements";

  static final String READER_GRAPH = "reader.onnx";

  /** Windows over a long sentence overlap, so that each word is tagged with this many beside it. */
  private static final int MARGIN = 12;

  private record Part(Tags tags, Window window, Span tagged) {}

  private final Graph reader;
  private final WordPieces vocabulary;
  private final Calibration calibration;

  /** Loads what it needs from the bundle. */
  public QuantityModel(Bundle bundle) {
    reader = bundle.graph(READER_GRAPH);
    vocabulary = bundle.wordPieces();
    calibration = Calibration.of("quantity", bundle::setting);
  }

  /** For each of the sentences, its quantities. */
  public List<List<ScoredSpan>> quantities(Prose prose, List<Prose.Sentence> sentences) {
    return tags(prose, sentences).stream()
        .map(tags -> tags.quantities(prose).stream().map(this::calibrated).toList())
        .toList();
  }

  private ScoredSpan calibrated(ScoredSpan found) {
    return new ScoredSpan(found.span(), (float) calibration.apply(found.confidence()));
  }

  List<Tags> tags(Prose prose, List<Prose.Sentence> sentences) {
    List<Tags> all = sentences.stream().map(Tags::new).toList();
    List<Part> parts = new ArrayList<>();
    for (Tags tags : all) {
      Span sentence = tags.sentence.words();
      for (Span words : windows(sentence)) {
        Span tagged =
            new Span(
                words.begin() + (words.begin() > sentence.begin() ? MARGIN : 0),
                words.end() - (words.end() < sentence.end() ? MARGIN : 0));
        parts.add(new Part(tags, new Window(prose, words, vocabulary), tagged));
      }
    }
    for (List<Part> batch : LengthBatches.of(parts, part -> part.window.length())) {
      Output scores = reader.run(Window.inputs(batch.stream().map(Part::window).toList()), "tags");
      for (int row = 0; row < batch.size(); row++) {
        fill(batch.get(row), scores.row(row));
      }
    }
    return all;
  }

  /** The windows that cover a sentence, as word numbers. */
  static List<Span> windows(Span sentence) {
    List<Span> windows = new ArrayList<>();
    int begin = sentence.begin();
    while (begin + Window.MAX_WORDS < sentence.end()) {
      windows.add(new Span(begin, begin + Window.MAX_WORDS));
      begin += Window.MAX_WORDS - 2 * MARGIN;
    }
    windows.add(new Span(begin, sentence.end()));
    return windows;
  }

  private static void fill(Part part, float[] scores) {
    for (int word = part.tagged.begin(); word < part.tagged.end(); word++) {
      part.tags.probabilities[word - part.tags.sentence.words().begin()] =
          Softmax.of(scores, part.window.firstPiece(word) * Tags.COUNT, Tags.COUNT);
    }
  }
}
