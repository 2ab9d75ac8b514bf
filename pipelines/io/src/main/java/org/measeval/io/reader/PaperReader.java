package org.measeval.io.reader;

import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.uima.UimaContext;
import org.apache.uima.collection.CollectionReaderDescription;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.Cursor;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.io.reader.internal.UnreadableInputException;
import org.measeval.type.DocumentInfo;
import org.measeval.type.DocumentWarning;
import org.measeval.type.SkippedRegion;
import org.measeval.type.SourceRegion;

/**
 * Reads papers in text, Markdown, LaTeX, PDF, JATS, TEI, HTML, JSON Lines, Symlink JSON and XMI. It
 * tells each file's format from its content and name, so one folder may hold them all.
 */
@ResourceMetaData(name = "MeasEval Paper Reader")
@TypeCapability(
    outputs = {
      DocumentMetaData._TypeName,
      Paragraph._TypeName,
      DocumentInfo._TypeName,
      SourceRegion._TypeName,
      SkippedRegion._TypeName,
      DocumentWarning._TypeName
    })
public final class PaperReader extends JCasCollectionReader_ImplBase {

  /** Detect each file's encoding. */
  public static final String ENCODING_AUTO = "auto";

  /** A file or a folder, as a path or a file: URL. It may end in a pattern, as in papers/*.pdf. */
  public static final String PARAM_SOURCE_LOCATION = ComponentParameters.PARAM_SOURCE_LOCATION;

  @ConfigurationParameter(name = PARAM_SOURCE_LOCATION)
  private String sourceLocation;

  /**
   * Ant-style patterns, relative to the folder, that narrow the choice of its papers. One that
   * starts with [-] excludes; the others, which may start with [+], include.
   */
  public static final String PARAM_PATTERNS = ComponentParameters.PARAM_PATTERNS;

  @ConfigurationParameter(name = PARAM_PATTERNS, mandatory = false)
  private String @Nullable [] patterns;

  /** The encoding of text files, or auto for UTF-8, UTF-16, UTF-32 and Windows-1252. */
  public static final String PARAM_SOURCE_ENCODING = ComponentParameters.PARAM_SOURCE_ENCODING;

  @ConfigurationParameter(name = PARAM_SOURCE_ENCODING, defaultValue = ENCODING_AUTO)
  private String sourceEncoding;

  /** The language to set on each document. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  /**
   * Whether an unreadable document ends the run. If not, it gives a CAS with an empty text and the
   * cause in a DocumentWarning.
   */
  public static final String PARAM_FAIL_ON_ERROR = "failOnError";

  @ConfigurationParameter(name = PARAM_FAIL_ON_ERROR, defaultValue = "true")
  private boolean failOnError;

  private Cursor cursor = Cursor.of(List.of());
  private @Nullable Input next;
  private @Nullable Selection selection;
  private int completed;

  /** Describes a reader of one file, or of the papers in a folder that match any given patterns. */
  public static CollectionReaderDescription description(Path sourceLocation, String... patterns)
      throws ResourceInitializationException {
    return createReaderDescription(
        PaperReader.class,
        PARAM_SOURCE_LOCATION,
        sourceLocation.toString(),
        PARAM_PATTERNS,
        patterns);
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    try {
      Selection chosen =
          Selection.of(sourceLocation, patterns == null ? List.of() : List.of(patterns));
      cursor.close();
      cursor = Inputs.open(chosen.base(), chosen::includes, encoding());
      selection = chosen;
    } catch (IllegalArgumentException e) {
      throw new ResourceInitializationException(e);
    }
    completed = 0;
    next = cursor.next();
  }

  @Override
  public boolean hasNext() {
    return next != null;
  }

  @Override
  public void getNext(JCas jcas) throws IOException {
    Input input = next;
    if (input == null || selection == null) {
      throw new NoSuchElementException("All documents have been read.");
    }
    next = cursor.next();
    completed++;
    try {
      input.read(jcas);
    } catch (UnreadableInputException e) {
      if (failOnError) {
        throw e;
      }
      getLogger().warn("{}", e.getMessage());
      jcas.reset();
      Inputs.describeFailure(jcas, input, e);
    }
    selection.locate(DocumentMetaData.get(jcas), input);
    if (language != null) {
      jcas.setDocumentLanguage(language);
    }
  }

  /** The documents read so far. The total is unknown, as folders are read lazily. */
  @Override
  public Progress[] getProgress() {
    return new Progress[] {new ProgressImpl(completed, -1, Progress.ENTITIES)};
  }

  @Override
  public void close() {
    cursor.close();
  }

  @Override
  public void destroy() {
    close();
  }

  private @Nullable Charset encoding() {
    try {
      return sourceEncoding.equals(ENCODING_AUTO) ? null : Charset.forName(sourceEncoding);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "%s is '%s'. Set it to auto or to an encoding such as UTF-8."
              .formatted(PARAM_SOURCE_ENCODING, sourceEncoding),
          e);
    }
  }
}
