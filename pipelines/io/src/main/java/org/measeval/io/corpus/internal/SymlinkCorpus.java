package org.measeval.io.corpus.internal;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.measeval.engines.internal.CodePoints;
import org.measeval.io.corpus.internal.SymlinkParagraph.Entity;
import org.measeval.io.corpus.internal.SymlinkParagraph.Relation;

/** Reads and writes the JSON files of SemEval-2022 Task 12: an object of paragraphs by id. */
public final class SymlinkCorpus {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private SymlinkCorpus() {}

  /** The paragraphs of one file, or of the {@code .json} files in a folder, in their order. */
  public static List<SymlinkParagraph> read(Path path) throws IOException {
    List<Path> files = CorpusFiles.list(path, ".json");
    if (files.isEmpty()) {
      throw new CorpusException(
          path, "it holds no .json file. Give a Symlink JSON file or a folder of them.");
    }
    List<SymlinkParagraph> paragraphs = new ArrayList<>();
    Map<String, Path> homes = new HashMap<>();
    for (Path file : files) {
      for (Map.Entry<String, JsonNode> entry : parse(file).properties()) {
        String id = entry.getKey();
        Path home = homes.put(id, file);
        if (home != null) {
          throw new CorpusException(
              file, "paragraph " + id + " is in " + home + " too. Remove one of the two.");
        }
        try {
          paragraphs.add(paragraph(id, entry.getValue()));
        } catch (IllegalArgumentException e) {
          throw new CorpusException(file, "paragraph " + id + ": " + e.getMessage(), e);
        }
      }
    }
    return paragraphs;
  }

  /** Writes one file. Of each paragraph's keys, only entity and relation are made anew. */
  public static void write(List<SymlinkParagraph> paragraphs, Appendable out) throws IOException {
    ObjectNode root = JSON.createObjectNode();
    paragraphs.forEach(paragraph -> root.set(paragraph.id(), toJson(paragraph)));
    out.append(root.toString()).append('\n');
  }

  private static JsonNode parse(Path file) throws IOException {
    JsonNode root;
    try {
      root = JSON.readTree(CorpusFiles.read(file));
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String where =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      throw new CorpusException(
          file,
          "the JSON is damaged%s (%s). Repair the file or copy it again."
              .formatted(where, e.getOriginalMessage()),
          e);
    }
    if (!root.isObject()) {
      throw new CorpusException(
          file, "it is not a Symlink file. Give a JSON object of paragraphs by id.");
    }
    return root;
  }

  private static SymlinkParagraph paragraph(String id, JsonNode node) {
    if (!(node instanceof ObjectNode source) || !node.path("text").isTextual()) {
      throw new IllegalArgumentException("it has no text. Give an object with a string \"text\".");
    }
    String text = source.get("text").textValue();
    int length = text.codePointCount(0, text.length());
    Map<String, Entity> entities = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> entry : members(source, "entity")) {
      Entity entity = entity(entry.getKey(), entry.getValue(), length);
      if (entities.put(entity.id(), entity) != null) {
        throw new IllegalArgumentException(
            "the eid " + entity.id() + " is used twice. Give each entity its own.");
      }
    }
    List<Relation> relations = new ArrayList<>();
    for (Map.Entry<String, JsonNode> entry : members(source, "relation")) {
      relations.add(
          new Relation(
              label(entry.getKey(), entry.getValue(), Relation.LABELS),
              argument(entry, "arg0", entities),
              argument(entry, "arg1", entities)));
    }
    return new SymlinkParagraph(id, text, List.copyOf(entities.values()), relations, source);
  }

  private static Iterable<Map.Entry<String, JsonNode>> members(JsonNode paragraph, String key) {
    JsonNode node = paragraph.path(key);
    if (!node.isObject() && !(node.isEmpty() && node.asText("").isEmpty())) {
      throw new IllegalArgumentException(key + " is not an object. Give its members by id.");
    }
    return node.properties();
  }

  private static Entity entity(String key, JsonNode node, int length) {
    int start = WholeNumber.parse("start of " + key, node.path("start").asText());
    int end = WholeNumber.parse("end of " + key, node.path("end").asText());
    if (end <= start || end > length) {
      throw new IllegalArgumentException(
          "%s is not a span of the text. Give offsets with start < end <= %s."
              .formatted(key, length));
    }
    return new Entity(node.path("eid").asText(key), label(key, node, Entity.LABELS), start, end);
  }

  private static String label(String key, JsonNode node, List<String> known) {
    String label = node.path("label").asText("");
    if (!known.contains(label)) {
      throw new IllegalArgumentException(
          "%s has the label \"%s\". Use one of %s.".formatted(key, label, known));
    }
    return label;
  }

  private static Entity argument(
      Map.Entry<String, JsonNode> relation, String key, Map<String, Entity> entities) {
    String id = relation.getValue().path(key).asText("");
    Entity entity = entities.get(id);
    if (entity == null) {
      throw new IllegalArgumentException(
          "%s of %s is \"%s\". Name an entity of the same paragraph."
              .formatted(key, relation.getKey(), id));
    }
    return entity;
  }

  private static ObjectNode toJson(SymlinkParagraph paragraph) {
    ObjectNode node = paragraph.source().deepCopy().put("text", paragraph.text());
    CodePoints offsets = new CodePoints(paragraph.text());
    ObjectNode entities = node.putObject("entity");
    for (Entity entity : paragraph.entities()) {
      int begin = offsets.toUtf16(entity.start());
      entities
          .putObject(entity.id())
          .put("eid", entity.id())
          .put("label", entity.label())
          .put("start", entity.start())
          .put("end", entity.end())
          .put("text", paragraph.text().substring(begin, offsets.toUtf16(entity.end())));
    }
    ObjectNode relations = node.putObject("relation");
    for (Relation relation : paragraph.relations()) {
      String id = "R" + (relations.size() + 1);
      relations
          .putObject(id)
          .put("rid", id)
          .put("label", relation.label())
          .put("arg0", relation.from().id())
          .put("arg1", relation.to().id());
    }
    return node;
  }
}
