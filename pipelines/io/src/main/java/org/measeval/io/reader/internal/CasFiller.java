package org.measeval.io.reader.internal;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.nio.file.Path;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.internal.Span;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Outline.Region;
import org.measeval.type.DocumentInfo;
import org.measeval.type.DocumentWarning;
import org.measeval.type.SkippedRegion;
import org.measeval.type.SourceRegion;

/** Writes a document into a CAS. */
final class CasFiller {
  private static final String SOURCE = "PaperReader";

  private CasFiller() {}

  static void fill(JCas jcas, Input input, Document document) {
    Layout layout = document.layout();
    jcas.setDocumentText(document.text());
    describe(jcas, input).setDocumentTitle(layout.title());
    DocumentInfo info = identify(jcas, input);
    info.setDoi(layout.doi());
    info.setTitle(layout.title());
    info.setMarkup(document.markup());
    for (Span paragraph : layout.paragraphs()) {
      new Paragraph(jcas, paragraph.begin(), paragraph.end()).addToIndexes();
    }
    for (Layout.Skipped skipped : layout.skipped()) {
      SkippedRegion region = new SkippedRegion(jcas, skipped.span().begin(), skipped.span().end());
      region.setReason(skipped.reason().label());
      region.setSource(SOURCE);
      region.addToIndexes();
    }
    layout.outline().regions(document.text()).forEach(region -> add(jcas, region));
    for (String message : layout.warnings()) {
      DocumentWarning warning = new DocumentWarning(jcas, 0, 0);
      warning.setMessage(message);
      warning.setSource(SOURCE);
      warning.addToIndexes();
    }
  }

  /** Names the input in the CAS's one DocumentInfo. */
  static DocumentInfo identify(JCas jcas, Input input) {
    DocumentInfo info = jcas.select(DocumentInfo.class).findFirst().orElse(null);
    if (info == null) {
      info = new DocumentInfo(jcas, 0, 0);
      info.addToIndexes();
    }
    info.setPath(input.name());
    return info;
  }

  /** Adds DKPro's metadata, from whose URIs its writers name their files. */
  static DocumentMetaData describe(JCas jcas, Input input) {
    DocumentMetaData metadata = DocumentMetaData.create(jcas);
    metadata.setDocumentId(input.name());
    Path file = input.file();
    if (file != null && !input.isRecord()) {
      Path absolute = file.toAbsolutePath().normalize();
      String folder = absolute.resolveSibling("").toUri().toString();
      metadata.setDocumentId(String.valueOf(absolute.getFileName()));
      metadata.setDocumentUri(absolute.toUri().toString());
      metadata.setDocumentBaseUri(folder);
      metadata.setCollectionId(folder);
    }
    return metadata;
  }

  private static void add(JCas jcas, Region region) {
    SourceRegion source = new SourceRegion(jcas, region.span().begin(), region.span().end());
    source.setFile(region.file());
    source.setLine(region.line());
    source.setPage(region.page());
    source.setSection(region.section());
    source.setZone(region.zone() == null ? null : region.zone().label());
    source.setSource(SOURCE);
    source.addToIndexes();
  }
}
