package org.measeval.io.reader.internal.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.text.Whitespace;
import org.measeval.io.reader.internal.document.Conventions;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Layout.Reason;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.Zone;

/** Marks the structure of Markdown. The text stays the file's own, so that offsets index it. */
public final class MarkdownReader {
  /** Indented text is read as prose: in papers it is more often a quotation than code. */
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .enabledBlockTypes(
              Set.of(
                  Heading.class,
                  HtmlBlock.class,
                  ThematicBreak.class,
                  FencedCodeBlock.class,
                  BlockQuote.class,
                  ListBlock.class))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .build();

  private static final Pattern FRONT_MATTER =
      Pattern.compile("(?s)---[ \\t]*\\R(?=\\w+:).{0,20000}?\\R(?:---|\\.\\.\\.)(?=\\s|$)");
  private static final Pattern FIELD =
      Pattern.compile("(?m)^(title|doi):[ \\t]*[\"']?([^\\r\\n]*[^\\s\"'])");
  private static final Pattern CITATION = Pattern.compile("\\[[-^@]@?(?<=[@^])[^\\[\\]]{1,300}]");
  private static final Pattern NOT_PROSE = Pattern.compile("(?i)<(?:!--|script|style|pre|img)");

  private final String text;
  private final Layout layout;
  private final List<Span> paragraphs = new ArrayList<>();
  private Zone zone = Zone.BODY;
  private int referencesLevel;

  private MarkdownReader(Document document) {
    text = document.text();
    layout = document.layout();
  }

  /** Reads a Markdown file. */
  public static Document read(String text) throws IOException {
    Document document = Document.ofFile(text, Document.PLAIN);
    new MarkdownReader(document).mark();
    return document;
  }

  private void mark() throws IOException {
    layout.outline().zone(0, zone);
    int start = frontMatter();
    Deque<Node> open = new ArrayDeque<>();
    open.push(PARSER.parse("\n".repeat(start) + text.substring(start)));
    while (!open.isEmpty()) {
      Limit.checkTime();
      Node node = open.pop();
      if (node.getSourceSpans().isEmpty() || visit(node)) {
        for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
          open.push(child);
        }
      }
    }
    paragraphs.forEach(layout::addParagraph);
  }

  private int frontMatter() {
    Matcher matter = FRONT_MATTER.matcher(text);
    if (!matter.lookingAt()) {
      return 0;
    }
    layout.skip(new Span(0, matter.end()), Reason.MARKUP);
    for (Matcher field = FIELD.matcher(matter.group()); field.find(); ) {
      if (field.group(1).equals("doi")) {
        layout.offerDoi(field.group(2));
      } else {
        layout.offerTitle(field.group(2));
      }
    }
    return matter.end();
  }

  /** Marks one node, and says whether its children need a visit. */
  private boolean visit(Node node) {
    Span span = extent(node, node);
    if (node instanceof Heading heading) {
      heading(heading, span);
    } else if (node instanceof org.commonmark.node.Document) {
      return true;
    } else if (referencesLevel > 0) {
      return skip(span, Reason.REFERENCES);
    } else if (node instanceof TableBlock
        || (node instanceof HtmlBlock html && html.getLiteral().contains("<table"))) {
      layout.countTable();
      return skip(span, Reason.TABLE);
    } else if (node instanceof FencedCodeBlock) {
      return skip(span, Reason.VERBATIM);
    } else if (node instanceof LinkReferenceDefinition
        || node instanceof ThematicBreak
        || (node instanceof HtmlBlock && NOT_PROSE.matcher(span.in(text)).lookingAt())) {
      return skip(span, Reason.MARKUP);
    } else if (node instanceof Paragraph || node instanceof HtmlBlock) {
      paragraph(span);
    } else if (node instanceof Link || node instanceof Image) {
      skipAroundChildren(node, span);
      if (node instanceof Image) {
        layout.outline().zone(span.begin(), Zone.CAPTION);
        layout.outline().zone(span.end(), zone);
      }
    } else if ((node instanceof Emphasis || node instanceof StrongEmphasis) && !isInMath(span)) {
      skipAroundChildren(node, span);
    }
    return referencesLevel == 0;
  }

  private void heading(Heading heading, Span span) {
    Span content = contentOf(heading, span);
    String name = content.in(text).replace("*", "").replaceAll("\\s+", " ");
    if (referencesLevel == 0 || heading.getLevel() <= referencesLevel) {
      referencesLevel = Conventions.opensReferences(name) ? heading.getLevel() : 0;
    }
    if (referencesLevel > 0) {
      skip(span, Reason.REFERENCES);
      return;
    }
    zone = Zone.under(name);
    if (heading.getLevel() == 1 && paragraphs.isEmpty() && layout.title() == null) {
      layout.offerTitle(name);
      layout.outline().zone(span.begin(), Zone.TITLE);
      layout.outline().zone(span.end(), zone);
    } else {
      layout.outline().zone(span.begin(), zone);
    }
    layout.outline().section(span.begin(), name);
    skipAroundChildren(heading, span);
    if (content.length() > 0) {
      paragraphs.add(content);
    }
  }

  /** A display equation makes one paragraph with its lead-in and the "where" after it. */
  private void paragraph(Span span) {
    int last = paragraphs.size() - 1;
    int previousEnd = last < 0 ? 0 : paragraphs.get(last).end();
    boolean continues =
        text.startsWith("$$", span.begin())
            || (text.startsWith("$$", previousEnd - 2)
                && Character.isLowerCase(text.charAt(span.begin())));
    if (last >= 0 && continues && text.substring(previousEnd, span.begin()).isBlank()) {
      paragraphs.set(last, new Span(paragraphs.get(last).begin(), span.end()));
    } else if (span.length() > 0) {
      paragraphs.add(span);
    }
    Matcher citation = CITATION.matcher(text).region(span.begin(), span.end());
    while (citation.find()) {
      skip(new Span(citation.start(), citation.end()), Reason.CITATION);
    }
  }

  /** CommonMark knows no math, and takes the * and _ of formulas for emphasis. */
  private boolean isInMath(Span span) {
    int before = span.begin() - 1;
    return (before >= 0
            && !Character.isWhitespace(text.charAt(before))
            && "([*_".indexOf(text.charAt(before)) < 0)
        || span.in(text).contains("$");
  }

  private void skipAroundChildren(Node node, Span span) {
    Span content = contentOf(node, span);
    skip(new Span(span.begin(), content.begin()), Reason.MARKUP);
    skip(new Span(content.end(), span.end()), Reason.MARKUP);
  }

  private Span contentOf(Node node, Span span) {
    Node first = node.getFirstChild();
    Node last = node.getLastChild();
    return first == null || first.getSourceSpans().isEmpty() || last.getSourceSpans().isEmpty()
        ? new Span(span.end(), span.end())
        : extent(first, last);
  }

  private Span extent(Node first, Node last) {
    SourceSpan end = last.getSourceSpans().get(last.getSourceSpans().size() - 1);
    return Whitespace.trim(
        text, first.getSourceSpans().get(0).getInputIndex(), end.getInputIndex() + end.getLength());
  }

  private boolean skip(Span span, Reason reason) {
    Span trimmed = Whitespace.trim(text, span.begin(), span.end());
    if (trimmed.length() > 0) {
      layout.skip(trimmed, reason);
    }
    return false;
  }
}
