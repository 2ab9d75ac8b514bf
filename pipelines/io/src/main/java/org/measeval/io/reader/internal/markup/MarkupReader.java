package org.measeval.io.reader.internal.markup;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.FormatException;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.ProseWriter;

/**
 * Reads JATS, TEI and HTML. The parser is jsoup, for XML too: it knows the named entities that
 * these formats' DTDs declare, and has no means to fetch a DTD or an external entity.
 */
public final class MarkupReader {
  private static final Pattern ENTITY = Pattern.compile("<!ENTITY\\s+([\\w.-]{1,80})\\s");
  private static final Pattern XML_END = Pattern.compile("(?i)</(?:\\w+:)?(?:article|TEI)\\s*>");

  private MarkupReader() {}

  /** Reads a JATS article. */
  public static Document jats(String source) throws IOException {
    return read(source, parseXml(source, "article"), new Jats());
  }

  /** Reads a TEI document. */
  public static Document tei(String source) throws IOException {
    return read(source, parseXml(source, "tei"), new Tei());
  }

  /** Reads a web page or a fragment of one. */
  public static Document html(String source) throws IOException {
    // XHTML closes a script or a title in its start tag, which to an HTML parser never ends.
    boolean xhtml = source.startsWith("<?xml") && source.contains("</html>");
    return read(
        source, Jsoup.parse(source, xhtml ? Parser.xmlParser() : Parser.htmlParser()), new Html());
  }

  private static Element parseXml(String source, String root) throws FormatException {
    if (!XML_END.matcher(source).find()) {
      throw new FormatException("the XML is cut off before its end. Download or copy it again.");
    }
    Element document = Jsoup.parse(source, Parser.xmlParser());
    for (Element element : document.getAllElements()) {
      element.tagName(Vocabulary.nameOf(element));
    }
    int papers = document.getElementsByTag(root).size();
    if (papers > 1) {
      throw new FormatException("it holds " + papers + " papers. Save each in a file of its own.");
    }
    return document;
  }

  private static Document read(String source, Element document, Vocabulary vocabulary)
      throws IOException {
    int[] deepest = {0};
    document.traverse((node, depth) -> deepest[0] = Math.max(deepest[0], depth));
    Limit.ELEMENT_DEPTH.check(deepest[0]);
    ProseWriter prose = new ProseWriter();
    Matcher entity = ENTITY.matcher(source);
    if (entity.find()) {
      prose
          .layout()
          .warn(
              "Entities that the file declares, such as &"
                  + entity.group(1)
                  + ";, are not expanded.");
    }
    new ElementWalker(vocabulary, prose).write(vocabulary.open(document, prose.layout()));
    return prose.finish();
  }
}
