package org.measeval.io.writer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.DocumentName;
import org.measeval.io.writer.internal.DocumentNames;
import org.measeval.io.writer.internal.Output;
import org.measeval.io.writer.internal.Rendering;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;

/**
 * Writes results in any {@link Format}, as the command line does. A file appears whole or not at
 * all, so one that gathers all documents appears at {@code collectionProcessComplete}.
 */
@ResourceMetaData(
    name = "MeasEval result writer",
    description = "Writes measurements and symbol definitions as a table, data or a report.")
@TypeCapability(inputs = {Quantity._TypeName, Symbol._TypeName})
public final class ResultWriter extends JCasConsumer_ImplBase {

  /** The format: TABLE, JSONL, CSV, HTML, XMI, BRAT, MEASEVAL, TEXT or SYMLINK. */
  public static final String PARAM_FORMAT = "format";

  @ConfigurationParameter(name = PARAM_FORMAT, defaultValue = "JSONL")
  private Format format;

  /** The file or folder to write to. Without it, results go to standard output. */
  public static final String PARAM_TARGET_LOCATION = ComponentParameters.PARAM_TARGET_LOCATION;

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION, mandatory = false)
  private @Nullable String targetLocation;

  /** Which tables to write in TABLE, JSONL, CSV and HTML: ALL, MEASUREMENTS or SYMBOLS. */
  public static final String PARAM_TASK = "task";

  @ConfigurationParameter(name = PARAM_TASK, defaultValue = "ALL")
  private Task task;

  private DocumentNames names = new DocumentNames();
  private @Nullable Destination destination;
  private @Nullable Output output;

  /** A writer of measurements and symbols to a file or folder. */
  public static AnalysisEngineDescription description(Format format, Path target)
      throws ResourceInitializationException {
    return description(format, target, Task.ALL);
  }

  /** A writer of one task's results to a file or folder. */
  public static AnalysisEngineDescription description(Format format, Path target, Task task)
      throws ResourceInitializationException {
    return AnalysisEngineFactory.createEngineDescription(
        ResultWriter.class,
        PARAM_FORMAT,
        format,
        PARAM_TARGET_LOCATION,
        target.toString(),
        PARAM_TASK,
        task);
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    try {
      destination =
          Destination.of(format, targetLocation, new OutputStreamWriter(System.out, UTF_8));
      output = Output.open(format, task, destination, 0);
    } catch (IOException e) {
      throw new ResourceInitializationException(e);
    }
  }

  @Override
  public void process(JCas jcas) throws AnalysisEngineProcessException {
    Destination target = Objects.requireNonNull(destination, "The writer is not initialised");
    DocumentResult result = DocumentResult.of(jcas);
    DocumentName name = names.next(jcas, result);
    try {
      if (output == null) {
        output = Output.open(format, task, target, 0);
      }
      Rendering rendering = output.render(jcas, result, name);
      target.writeFiles(rendering.files());
      output.append(name, rendering.parts());
    } catch (IOException e) {
      throw new AnalysisEngineProcessException(e);
    }
  }

  @Override
  public void collectionProcessComplete() throws AnalysisEngineProcessException {
    try (Output finished = output) {
      output = null;
      names = new DocumentNames();
      if (finished != null) {
        finished.finish();
      }
    } catch (IOException e) {
      throw new AnalysisEngineProcessException(e);
    }
  }

  @Override
  public void destroy() {
    try {
      if (output != null) {
        output.close();
      }
    } catch (IOException e) {
      getLogger().warn("Cannot remove the unfinished output at {}.", targetLocation, e);
    }
    super.destroy();
  }
}
