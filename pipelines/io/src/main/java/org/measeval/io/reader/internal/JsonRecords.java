package org.measeval.io.reader.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.FormatException;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.TextDecoder;

/** Streams the records of a JSON Lines file. Lines are parsed apart, so a bad one costs itself. */
final class JsonRecords implements Cursor {
  /**
   * Python writes NaN for a missing value, and hand-made records hold raw tabs and a last comma.
   */
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private static final int ENCODING_SAMPLE = 4096;

  private final Source source;
  private final @Nullable Charset encoding;
  private final Reader reader;
  private int lineNumber;
  private boolean afterReturn;
  private boolean ended;

  private JsonRecords(Source source) throws IOException {
    this.source = source;
    Charset chosen = source.encoding();
    encoding = chosen != null ? chosen : TextDecoder.wideEncoding(source.head(ENCODING_SAMPLE));
    // Latin-1 passes the bytes through, so that each line's encoding can be detected.
    reader =
        new BufferedReader(
            new InputStreamReader(source.open(), encoding != null ? encoding : ISO_8859_1));
  }

  /** The records of a JSON Lines file. */
  static Cursor lines(Source source) throws IOException {
    return new JsonRecords(source);
  }

  /** The records of a file that is one JSON value. Symlink's labels are not read. */
  static Cursor whole(Source source) throws IOException {
    JsonNode root = parse(source.text());
    List<RecordInput> records = new ArrayList<>();
    if (root.isArray()) {
      root.forEach(
          object -> records.add(named(source, source.name() + "#" + (records.size() + 1), object)));
    } else if (RecordInput.field(root, "text").isTextual()) {
      records.add(named(source, source.name(), root));
    } else {
      for (Map.Entry<String, JsonNode> entry : root.properties()) {
        String place = source.name() + ", paragraph " + entry.getKey();
        records.add(new RecordInput(entry.getKey(), source, place, entry.getValue()));
      }
    }
    if (records.stream().noneMatch(RecordInput::hasText)) {
      throw new FormatException(
          "it is JSON, but neither JSON Lines nor Symlink. Put an id and a text on each line.");
    }
    return Cursor.of(records);
  }

  private static RecordInput named(Source source, String place, JsonNode object) {
    String id = RecordInput.field(object, "id", "docid", "pmid", "doi").asText("").strip();
    return new RecordInput(id.isEmpty() ? place : id, source, place, object);
  }

  @Override
  public @Nullable Input next() {
    try {
      while (!ended) {
        String line = readLine();
        Input input = recordOf(line);
        if (input != null) {
          return input;
        }
      }
      return null;
    } catch (IOException e) {
      close();
      return FailedInput.of(source.name(), source.file(), e);
    }
  }

  @Override
  public void close() {
    ended = true;
    IOUtils.closeQuietly(reader);
  }

  /** The next line, of which no more is kept than shows that it is too long. */
  private String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    int c = reader.read();
    if (afterReturn && c == '\n') {
      c = reader.read();
    }
    for (; c >= 0 && c != '\n' && c != '\r'; c = reader.read()) {
      if (line.length() <= Limit.TEXT_BYTES.maximum()) {
        line.append((char) c);
      }
    }
    afterReturn = c == '\r';
    lineNumber++;
    if (c < 0) {
      close();
    }
    return line.toString();
  }

  private @Nullable Input recordOf(String line) {
    String place = source.name() + ":" + lineNumber;
    try {
      if (line.length() > Limit.TEXT_BYTES.maximum()) {
        throw Limit.TEXT_BYTES.exceeded();
      }
      String json =
          encoding != null
              ? TextDecoder.withoutMark(line)
              : TextDecoder.decode(line.getBytes(ISO_8859_1), null);
      if (json.isBlank()) {
        return null;
      }
      return named(source, place, parse(json));
    } catch (FormatException e) {
      return new FailedInput(place, source.file(), true, UnreadableInputException.of(place, e));
    }
  }

  private static JsonNode parse(String json) throws FormatException {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException e) {
      String problem = e.getOriginalMessage().split(" \\(|\\n", -1)[0];
      throw new FormatException(
          "the JSON is damaged (" + problem + "). Repair it, or export it again.", e);
    }
  }
}
