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
  SYMLINK,
  OFFICE("it is a word processor's file, which is not read. Save it as PDF, HTML or text."),
  BINARY("it is neither text nor PDF. Unpack it if it is an archive, or convert it to text."),
  FALSE_PDF("it is named as a PDF but is none, so a download may have failed. Fetch it again."),
  OTHER_PAPER_XML("it is XML, but neither JATS, TEI nor XMI. Convert it, for example by Pub2TEI."),
  OTHER_XML("it is XML, but holds no paper. Give JATS, TEI, HTML or XMI."),
  OTHER_PAPER_JSON(
      "it is JSON, but neither JSON Lines nor Symlink. Put an id and a text on each line."),
  OTHER_JSON(
      "it is JSON, but holds no \"text\". Put an object with an id and a text on each line.");

  private static final int HEAD = 32_768;
  private static final JsonFactory JSON = new JsonFactory();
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
      case "json" -> OTHER_JSON;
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

  /** A record has its text at the top, and a Symlink file one level down. */
  private static @Nullable Format ofJson(String head, String extension) {
    if (extension.matches("jsonl|ndjson")) {
      return head.startsWith("{\"formatVersion\"") ? OTHER_JSON : JSON_LINES;
    }
    String start = head.stripLeading();
    boolean array = start.startsWith("[");
    if (!array && !start.startsWith("{")) {
      return null;
    }
    Format format = null;
    try (JsonParser parser = JSON.createParser(head)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.FIELD_NAME && parser.currentName().equalsIgnoreCase("text")) {
          int depth = parser.getParsingContext().getNestingDepth();
          if (!array && depth <= 2) {
            return depth == 1 ? JSON_LINES : SYMLINK;
          }
          format = OTHER_PAPER_JSON;
        }
      }
      return format;
    } catch (IOException e) {
      // The head ends in mid-JSON, or this is prose or LaTeX that opens with a bracket.
      return format;
    }
  }
}
