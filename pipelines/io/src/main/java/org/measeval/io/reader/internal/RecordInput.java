package org.measeval.io.reader.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.FormatException;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Limit;

/**
 * A document that is one JSON object in a file of many.
 *
 * @param name its id
 * @param source the file
 * @param place its place in the file, for messages
 * @param object its text, and perhaps its title and DOI
 */
record RecordInput(String name, Source source, String place, JsonNode object) implements Input {

  /** The first of some keys that has a value, whatever its case, or else a missing node. */
  static JsonNode field(JsonNode object, String... keys) {
    for (String key : keys) {
      for (Map.Entry<String, JsonNode> entry : object.properties()) {
        String written = entry.getKey().toLowerCase(Locale.ROOT).replaceAll("[\\s_]", "");
        if (written.equals(key) && !entry.getValue().isNull()) {
          return entry.getValue();
        }
      }
    }
    return MissingNode.getInstance();
  }

  boolean hasText() {
    return field(object, "text").isTextual();
  }

  @Override
  public @Nullable Path file() {
    return source.file();
  }

  @Override
  public boolean isRecord() {
    return true;
  }

  @Override
  public void read(JCas jcas) throws UnreadableInputException {
    String text = field(object, "text").textValue();
    try {
      if (text == null) {
        throw new FormatException("it has no text. Give an object with a string \"text\".");
      }
      Limit.CHARACTERS.check(text.length());
    } catch (IOException e) {
      throw UnreadableInputException.of(place, e);
    }
    Layout layout = new Layout();
    layout.outline().origin(0, source.name(), 0);
    layout.offerTitle(field(object, "title").textValue());
    layout.offerDoi(field(object, "doi").textValue());
    CasFiller.fill(jcas, this, new Document(text, null, layout));
  }
}
