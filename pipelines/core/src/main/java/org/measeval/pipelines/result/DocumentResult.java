package org.measeval.pipelines.result;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.measeval.type.DocumentInfo;
import org.measeval.type.DocumentWarning;

/**
 * Everything found in one document.
 *
 * @param document the input's path or id
 * @param doi the paper's DOI
 * @param title the paper's title
 * @param measurements the measurements, in the order of the text
 * @param symbols the notation table, in the order of definition
 * @param warnings what was left out or could not be read
 */
public record DocumentResult(
    @Nullable String document,
    @Nullable String doi,
    @Nullable String title,
    List<Measurement> measurements,
    List<SymbolDefinition> symbols,
    List<String> warnings) {

  /** Copies the lists. */
  public DocumentResult {
    measurements = List.copyOf(measurements);
    symbols = List.copyOf(symbols);
    warnings = List.copyOf(warnings);
  }

  /** Reads the results out of a processed CAS. They keep no reference to it. */
  public static DocumentResult of(JCas jcas) {
    Optional<DocumentInfo> info = jcas.select(DocumentInfo.class).findFirst();
    Optional<DocumentMetaData> host = jcas.select(DocumentMetaData.class).findFirst();
    SourceText text = new SourceText(jcas);
    NotationTable notation = new NotationTable(jcas, text);
    return new DocumentResult(
        info.map(DocumentInfo::getPath)
            .or(() -> host.map(DocumentMetaData::getDocumentId))
            .orElse(null),
        info.map(DocumentInfo::getDoi).orElse(null),
        info.map(DocumentInfo::getTitle).orElse(null),
        new MeasurementSets(jcas, text, notation).measurements(),
        notation.definitions(),
        jcas.select(DocumentWarning.class)
            .map(DocumentWarning::getMessage)
            .filter(Objects::nonNull)
            .toList());
  }
}
