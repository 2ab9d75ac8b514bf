package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Graph;
import org.measeval.engines.internal.model.LengthBatches;
import org.measeval.engines.internal.model.Output;
import org.measeval.engines.internal.model.Tensor;
import org.measeval.engines.internal.model.WordPieces;

/**
 * Finds the entity, property and qualifiers of quantities. The lower layers read each window once,
 * and the upper layers run once for each quantity in it. Thread-safe while the bundle is open.
 */
public final class ContextModel {
  private record Reading(Focus.Group group, Window window) {}

  /** A crop with the lower layers' result for its window. */
  private static final class Pass {
    private final Crop crop;
    private final float[] hidden;

    Pass(Crop crop, float[] hidden) {
      this.crop = crop;
      this.hidden = hidden;
    }
  }

  private final Graph reader;
  private final Graph upperLayers;
  private final WordPieces vocabulary;
  private final double temperature;
  private final ContextDecoder decoder;

  /** Loads what it needs from the bundle. */
  public ContextModel(Bundle bundle) {
    reader = bundle.graph(QuantityModel.READER_GRAPH);
    upperLayers = bundle.graph("context.onnx");
    vocabulary = bundle.wordPieces();
    temperature = bundle.setting("temperature");
    decoder = new ContextDecoder(bundle::setting);
  }

  /** For each of the quantities, given as offsets in text order, its context. */
  public List<List<Context>> contexts(Prose prose, List<Span> quantities) {
    List<List<Context>> all = new ArrayList<>(Collections.nCopies(quantities.size(), List.of()));
    read(
        prose,
        Focus.groups(prose, quantities),
        (focus, beliefs) -> all.set(focus.index(), decoder.decode(prose, beliefs)));
    return all;
  }

  /** Hands on the beliefs about each quantity as they come, so that memory stays flat. */
  void read(Prose prose, List<Focus.Group> groups, BiConsumer<Focus, Beliefs> receiver) {
    BitSet quantityWords = Focus.quantityWords(groups);
    List<Reading> readings =
        groups.stream()
            .map(group -> new Reading(group, new Window(prose, group.words(), vocabulary)))
            .toList();
    for (List<Reading> batch : LengthBatches.of(readings, reading -> reading.window.length())) {
      Output hidden =
          reader.run(Window.inputs(batch.stream().map(Reading::window).toList()), "hidden");
      List<Pass> passes = new ArrayList<>();
      for (int row = 0; row < batch.size(); row++) {
        float[] states = hidden.row(row);
        for (Focus focus : batch.get(row).group.members()) {
          passes.add(
              new Pass(new Crop(prose, batch.get(row).window, focus, quantityWords), states));
        }
      }
      for (List<Pass> some : LengthBatches.of(passes, pass -> pass.crop.pieces.length)) {
        Output scores = upperLayers.run(inputs(some, hidden.width()), "scores");
        for (int row = 0; row < some.size(); row++) {
          Crop crop = some.get(row).crop;
          receiver.accept(crop.focus, Beliefs.read(crop, scores.row(row), temperature));
        }
      }
    }
  }

  private static Map<String, Tensor> inputs(List<Pass> batch, int width) {
    int longest = batch.get(batch.size() - 1).crop.pieces.length;
    float[] hidden = new float[batch.size() * longest * width];
    for (int row = 0; row < batch.size(); row++) {
      Pass pass = batch.get(row);
      for (int i = 0; i < pass.crop.pieces.length; i++) {
        System.arraycopy(
            pass.hidden, pass.crop.pieces[i] * width, hidden, (row * longest + i) * width, width);
      }
    }
    List<int[]> marks = batch.stream().map(pass -> pass.crop.marks).toList();
    return Map.of(
        "hidden", Tensor.of(hidden, batch.size(), longest, width),
        "marks", Tensor.padded(marks),
        "distances", Tensor.padded(batch.stream().map(pass -> pass.crop.distances).toList()),
        "lengths", Tensor.lengths(marks));
  }
}
