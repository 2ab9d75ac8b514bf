package org.measeval.io.writer.internal;

import java.io.IOException;
import java.io.StringWriter;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.TypeSystemUtil;
import org.apache.uima.util.XMLSerializer;
import org.jspecify.annotations.Nullable;
import org.measeval.pipelines.result.DocumentResult;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** The whole CAS as XML 1.0, which is the version that every XMI reader accepts. */
final class XmiOutput implements Output {
  private @Nullable String typeSystemXml;

  @Override
  public Rendering render(JCas jcas, DocumentResult result, DocumentName name) throws IOException {
    try {
      StringWriter xmi = new StringWriter();
      LegalCharacters filter = new LegalCharacters();
      filter.setContentHandler(new XMLSerializer(xmi, true).getContentHandler());
      new XmiCasSerializer(null).serialize(jcas.getCas(), filter);
      return Rendering.ofFiles(
          new Rendering.File(name.stem() + ".xmi", xmi.toString()),
          new Rendering.File("TypeSystem.xml", typeSystemXml(jcas.getTypeSystem())));
    } catch (SAXException e) {
      throw new IOException(name.name() + ": cannot be written as XMI: " + e.getMessage(), e);
    }
  }

  private synchronized String typeSystemXml(TypeSystem types) throws IOException, SAXException {
    if (typeSystemXml == null) {
      StringWriter xml = new StringWriter();
      TypeSystemUtil.typeSystem2TypeSystemDescription(types).toXML(xml);
      typeSystemXml = xml.toString();
    }
    return typeSystemXml;
  }

  /** Puts a space for each character that XML 1.0 lacks, such as a form feed, so offsets hold. */
  private static final class LegalCharacters extends XMLFilterImpl {
    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes)
        throws SAXException {
      AttributesImpl legal = new AttributesImpl(attributes);
      for (int i = 0; i < legal.getLength(); i++) {
        legal.setValue(i, legal(legal.getValue(i)));
      }
      super.startElement(uri, localName, name, legal);
    }

    @Override
    public void characters(char[] text, int start, int length) throws SAXException {
      super.characters(legal(new String(text, start, length)).toCharArray(), 0, length);
    }

    private static String legal(String text) {
      StringBuilder legal = new StringBuilder(text.length());
      text.codePoints().forEach(c -> legal.appendCodePoint(isLegal(c) ? c : ' '));
      return legal.toString();
    }

    private static boolean isLegal(int c) {
      return c == '\t'
          || c == '\n'
          || c == '\r'
          || (c >= ' ' && c < Character.MIN_SURROGATE)
          || (c > Character.MAX_SURROGATE && c != 0xFFFE && c != 0xFFFF);
    }
  }
}
