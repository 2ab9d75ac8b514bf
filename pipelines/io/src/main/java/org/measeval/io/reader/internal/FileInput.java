package org.measeval.io.reader.internal;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.internal.util.XMLUtils;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.FormatException;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.markup.MarkupReader;
import org.measeval.io.reader.internal.pdf.PdfReader;
import org.measeval.io.reader.internal.text.LatexReader;
import org.measeval.io.reader.internal.text.MarkdownReader;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A file that is one document.
 *
 * @param source its bytes
 * @param format what they hold
 */
record FileInput(Source source, Format format) implements Input {

  @Override
  public String name() {
    return source.name();
  }

  @Override
  public @Nullable Path file() {
    return source.file();
  }

  @Override
  public boolean isRecord() {
    return false;
  }

  @Override
  public void read(JCas jcas) throws UnreadableInputException {
    try {
      Limit.checkTime();
      if (format == Format.XMI) {
        loadXmi(jcas);
      } else {
        Document document = parse();
        Limit.CHARACTERS.check(document.text().length());
        CasFiller.fill(jcas, this, document);
      }
    } catch (IOException e) {
      throw UnreadableInputException.of(name(), e);
    } catch (RuntimeException | StackOverflowError e) {
      // Parsers answer some damage in these ways, which must cost only this document.
      throw new UnreadableInputException(
          name(), "it is damaged or nested too deeply (" + e + "). Save it again.", e);
    }
  }

  private Document parse() throws IOException {
    return switch (format) {
      case TEXT -> Document.ofFile(prose(), null);
      case MARKDOWN -> MarkdownReader.read(prose());
      case LATEX -> LatexReader.read(prose(), source.file(), source.encoding());
      case PDF -> PdfReader.read(source.pdf());
      case JATS -> MarkupReader.jats(source.text());
      case TEI -> MarkupReader.tei(source.text());
      case HTML -> MarkupReader.html(source.text());
      default -> throw new FormatException(Objects.requireNonNull(format.refusal()));
    };
  }

  private String prose() throws IOException {
    String text = source.text();
    Limit.CHARACTERS.check(text.length());
    return text;
  }

  /** Keeps the annotations whose types the CAS knows. */
  private void loadXmi(JCas jcas) throws IOException {
    try {
      // XMI needs no DOCTYPE, and without one there is no entity to fetch.
      XMLReader parser = XMLUtils.createXMLReader();
      parser.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      parser.setErrorHandler(new DefaultHandler());
      parser.setContentHandler(
          new XmiCasDeserializer(jcas.getTypeSystem()).getXmiCasHandler(jcas.getCas(), true));
      byte[] xmi = source.bytes(Limit.XMI_BYTES);
      parser.parse(new InputSource(new ByteArrayInputStream(xmi)));
    } catch (SAXException e) {
      throw new FormatException(
          "the XMI is damaged (" + e.getMessage() + "). Export it again as UIMA CAS XMI.", e);
    }
    if (jcas.getDocumentText() == null) {
      throw new FormatException("the XMI has no text in its initial view. Export it with one.");
    }
    Limit.CHARACTERS.check(jcas.getDocumentText().length());
    if (jcas.select(DocumentMetaData.class).isEmpty()) {
      CasFiller.describe(jcas, this);
    }
    CasFiller.identify(jcas, this);
  }
}
