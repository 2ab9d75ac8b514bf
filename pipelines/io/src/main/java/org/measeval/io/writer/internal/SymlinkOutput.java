package org.measeval.io.writer.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.io.corpus.internal.SymlinkCas;
import org.measeval.io.corpus.internal.SymlinkCorpus;
import org.measeval.io.corpus.internal.SymlinkParagraph;
import org.measeval.pipelines.result.DocumentResult;

/** Writes each Symlink file that was read again, with the predicted labels in place of its own. */
final class SymlinkOutput implements Output {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Destination destination;
  private final DocumentNames fileNames = new DocumentNames();
  private final Map<String, SymlinkParagraph> predicted = new HashMap<>();
  private @Nullable Path currentFile;

  SymlinkOutput(Destination destination) {
    this.destination = destination;
  }

  @Override
  public Rendering render(JCas jcas, DocumentResult result, DocumentName name) throws IOException {
    Path file = name.container();
    if (file == null || Destination.name(file).matches("(?is).*\\.(jsonl|ndjson)")) {
      throw new IOException(
          name.name() + ": is not from a Symlink JSON file. Choose another format, such as jsonl.");
    }
    String text = Objects.requireNonNullElse(jcas.getDocumentText(), "");
    SymlinkParagraph bare =
        new SymlinkParagraph(name.name(), text, List.of(), List.of(), JSON.createObjectNode());
    return Rendering.ofParts(JSON.writeValueAsString(SymlinkCas.labelled(bare, jcas)));
  }

  @Override
  public void append(DocumentName name, List<String> parts) throws IOException {
    if (!Objects.equals(name.container(), currentFile)) {
      finish();
      currentFile = name.container();
    }
    for (String part : parts) {
      predicted.put(name.name(), JSON.readValue(part, SymlinkParagraph.class));
    }
  }

  @Override
  public void finish() throws IOException {
    if (currentFile == null || predicted.isEmpty()) {
      return;
    }
    List<SymlinkParagraph> paragraphs = new ArrayList<>();
    for (SymlinkParagraph original : SymlinkCorpus.read(currentFile)) {
      // A paragraph that failed is left bare, or its gold labels would pass for predictions.
      SymlinkParagraph labels =
          predicted.getOrDefault(original.id(), original.withLabels(List.of(), List.of()));
      paragraphs.add(original.withLabels(labels.entities(), labels.relations()));
    }
    StringBuilder json = new StringBuilder();
    SymlinkCorpus.write(paragraphs, json);
    String name = fileNames.nextStem(currentFile.toString()) + ".json";
    destination.writeFiles(List.of(new Rendering.File(name, json.toString())));
    predicted.clear();
  }
}
