package org.measeval.evaluation.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.internal.model.Bundle;
import org.measeval.engines.internal.model.Execution;
import org.measeval.engines.internal.model.Manifest;
import org.measeval.engines.internal.model.WordPieces;
import org.measeval.engines.internal.tagging.CasProse;
import org.measeval.engines.internal.tagging.InstanceWriter;
import org.measeval.engines.internal.tagging.QuantityModel;
import org.measeval.engines.internal.tagging.Teachers;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;

/**
 * Has the teachers label the unlabelled papers. That is slow, so each paper's instances are kept in
 * the work folder, where a resumed run finds them.
 */
final class Distillation {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Distillation() {}

  static void writeInstances(
      TrainingRequest request,
      EarlierStages stages,
      WordPieces vocabulary,
      Consumer<Object> sink,
      Consumer<String> progress)
      throws IOException, UIMAException {
    Path kept = Files.createDirectories(request.work().resolve("taught"));
    List<Bundle> bundles = new ArrayList<>();
    try {
      Execution execution = new Execution("cpu", request.threads());
      for (Path teacher : request.teachers()) {
        bundles.add(Bundle.open(teacher.toString(), QuantityModel.TASK, execution));
      }
      Teachers teachers = new Teachers(bundles);
      String setUp = request.encoder() + bundles.stream().map(Bundle::manifest).toList();
      List<String> paths = request.unlabelled().stream().map(Path::toString).toList();
      for (Input input : Inputs.of(paths, InputStream.nullInputStream())) {
        JCas jcas = stages.emptyCas();
        input.read(jcas);
        String key = Manifest.checksum((setUp + jcas.getDocumentText()).getBytes(UTF_8));
        Path file = kept.resolve(key + ".json");
        if (!Files.exists(file)) {
          progress.accept("The teachers label " + input.name());
          List<Object> instances = new ArrayList<>();
          InstanceWriter writer = new InstanceWriter(vocabulary, instances::add);
          teachers.teach(stages.read(jcas), CasProse.cues(jcas), writer);
          Path part = Files.write(kept.resolve(key + ".part"), JSON.writeValueAsBytes(instances));
          Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        }
        JSON.readTree(file.toFile()).forEach(sink);
      }
    } finally {
      bundles.forEach(Bundle::close);
    }
  }
}
