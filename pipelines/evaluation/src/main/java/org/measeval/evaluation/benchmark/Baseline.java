package org.measeval.evaluation.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.measeval.evaluation.training.PythonEnvironment;

/**
 * The system to compare with: an encoder in fp32 PyTorch, of which only the passes are timed.
 *
 * @param encoder a Hugging Face name, or a folder
 * @param batches how many of its batches are timed
 */
public record Baseline(String encoder, int batches) {

  Timing time(List<String> passes, int threads, Path scratch, Consumer<String> progress)
      throws IOException {
    ObjectMapper json = new ObjectMapper();
    Path input = scratch.resolve("passes.json");
    Path result = scratch.resolve("timing.json");
    json.writeValue(input.toFile(), passes);
    List<String> arguments =
        List.of(
            input.toString(),
            result.toString(),
            "--encoder=" + encoder,
            "--threads=" + threads,
            "--batches=" + batches);
    PythonEnvironment.prepare(progress).run("measeval_training.baseline", arguments, progress);
    return json.readValue(result.toFile(), Timing.class);
  }

  /** The word pieces of all batches and of the timed ones, padding included, and that time. */
  record Timing(long pieces, long sampledPieces, double sampledSeconds) {
    double seconds() {
      return sampledSeconds * pieces / sampledPieces;
    }
  }
}
