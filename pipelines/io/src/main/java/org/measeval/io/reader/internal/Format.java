package org.measeval.io.reader.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.TextDecoder;

/** What a file holds. Its first bytes decide where they can, and else its name. */
enum Format {
  TEXT,
  MARKDOWN,
  LATEX,
  PDF,
  JATS,
  TEI,
  HTML,
  XMI,
  JSON_LINES,
  /** One JSON value: a Symlink file, an array of records, or a single record. */
  JSON,
  EMPTY("it is empty, so a download or an export may have failed. Fetch it again."),
  OFFICE("it is a word processor's file, which is not read. Save it as PDF, HTML or text."),
  BINARY("it is neither text nor PDF. Unpack it if it is an archive, or convert it to text."),
  FALSE_PDF("it is named as a PDF but is none, so a download may have failed. Fetch it again."),
  OTHER_PAPER_XML("it is XML, but neither JATS, TEI nor XMI. Convert it, for example by Pub2TEI."),
  OTHER_XML("it is XML, but holds no paper. Give JATS, TEI, HTML or XMI."),
  OTHER_JSON(
      "it is JSON, but holds no \"text\". Put an object with an id and a text on each line.");

  private static final int HEAD = 32_768;
  private static final JsonFactory PARSERS = new JsonFactory();
  private static final Pattern PDF_HEADER = Pattern.compile("(?m)^\\s{0,9}%PDF-\\d");
  private static final Pattern PROLOG =
      Pattern.compile("(?is)\\s*+(?:<\\?.*?>|<!--.*?-->|<!\\w[^<>\\[]*+[>\\[]|]\\s*>|%\\w+;)");
  private static final Pattern ROOT = Pattern.compile("\\s*+<(?:[\\w.-]++:)?([\\w.-]++)[\\s/>]");
  private static final Pattern JATS_PART = Pattern.compile("<(?:front|body|article-meta)[\\s>]");
  private static final Pattern PAPER_ROOT =
      Pattern.compile(".*(?:article|book|text|paper).*|doc.*");
  private static final Pattern DOCUMENT_CLASS = Pattern.compile("(?m)^ {0,9}\\\\documentclass");
  private static final Set<String> OFFICE_NAMES = Set.of("doc", "docx", "odt", "rtf", "epub");

  private final @Nullable String refusal;

  Format() {
    this(null);
  }

  Format(@Nullable String refusal) {
    this.refusal = refusal;
  }

  /** Why a file of this format is not read, and what to do; null if it is read. */
  @Nullable String refusal() {
    return refusal;
  }

  static Format of(Source source) throws IOException {
    String head = TextDecoder.decode(source.head(HEAD), source.encoding());
    String extension = source.extension();
    if (PDF_HEADER.matcher(head).region(0, Math.min(head.length(), 1024)).find()) {
      return PDF;
    }
    if (head.startsWith("{\\rtf") || OFFICE_NAMES.contains(extension)) {
      return OFFICE;
    }
    if (head.isBlank() && extension.matches("pdf|n?xml|xmi|jsonl?")) {
      return EMPTY;
    }
    // A publisher's login page, saved under the name of the PDF, must not pass for the paper.
    if (extension.equals("pdf")) {
      return FALSE_PDF;
    }
    if (20 * head.chars().filter(c -> c < '\t' || (c > '\r' && c < ' ')).count()
        > head.length() + 40) {
      return BINARY;
    }
    Format byContent = ofMarkup(head, extension);
    byContent = byContent != null ? byContent : ofJson(head, extension);
    return byContent != null ? byContent : byName(head, extension);
  }

  private static Format byName(String head, String extension) {
    return switch (extension) {
      case "md", "markdown", "mmd", "rmd", "qmd" -> MARKDOWN;
      case "tex", "ltx", "latex" -> LATEX;
      case "html", "htm", "xhtml" -> HTML;
      case "xml", "nxml", "jats", "tei", "xmi" -> OTHER_PAPER_XML;
      case "json" -> head.contains("\"text\"") ? JSON : OTHER_JSON;
      default -> DOCUMENT_CLASS.matcher(head).find() ? LATEX : TEXT;
    };
  }

  private static @Nullable Format ofMarkup(String head, String extension) {
    Matcher prolog = PROLOG.matcher(head);
    int at = 0;
    while (prolog.region(at, head.length()).lookingAt()) {
      at = prolog.end();
    }
    Matcher root = ROOT.matcher(head).region(at, head.length());
    if (!root.lookingAt()) {
      return null;
    }
    String name = root.group(1).toLowerCase(Locale.ROOT);
    String opening = head.substring(0, at).toLowerCase(Locale.ROOT);
    boolean named = extension.matches("n?xml|jats");
    if (name.matches("html|head|body|meta") || opening.contains("<!doctype html")) {
      return HTML;
    }
    if (name.matches("tei|teicorpus")) {
      return TEI;
    }
    if (name.equals("xmi")) {
      return XMI;
    }
    if (head.contains("<article-meta")
        || (name.equals("article") && (named || JATS_PART.matcher(head).find()))) {
      return JATS;
    }
    if (named || (opening.contains("<?xml") && !extension.contains("htm"))) {
      return PAPER_ROOT.matcher(name).matches() ? OTHER_PAPER_XML : OTHER_XML;
    }
    boolean fragment = name.matches("p|div|article|section|h1") && head.contains("</" + name);
    return fragment && extension.isEmpty() ? HTML : null;
  }

  private static @Nullable Format ofJson(String head, String extension) {
    String start = head.stripLeading();
    if (start.startsWith("{\"formatVersion\"")) {
      return OTHER_JSON;
    }
    if (extension.matches("jsonl|ndjson")) {
      return start.startsWith("[") ? JSON : JSON_LINES;
    }
    if (!start.startsWith("{") && !start.startsWith("[")) {
      return null;
    }
    try (JsonParser parser = PARSERS.createParser(start)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        int depth = parser.getParsingContext().getNestingDepth();
        if (token == JsonToken.FIELD_NAME
            && depth <= 2
            && parser.currentName().equalsIgnoreCase("text")) {
          return depth == 1 && parser.currentTokenLocation().getLineNr() == 1 ? JSON_LINES : JSON;
        }
      }
      return null;
    } catch (IOException e) {
      // Prose and LaTeX may open with a bracket too.
      return null;
    }
  }
}
