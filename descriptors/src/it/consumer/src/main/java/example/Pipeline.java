package example;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;

import org.apache.uima.UIMAFramework;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.dkpro.core.io.text.TextReader;
import org.dkpro.core.io.xmi.XmiWriter;
import org.dkpro.core.tokit.BreakIteratorSegmenter;
import org.measeval.pipelines.MeasEvalPipelines;

/** A DKPro pipeline with MeasEval in the middle. */
public final class Pipeline {
  private Pipeline() {}

  /** Takes a text file and the folder for its XMI. */
  public static void main(String[] arguments) throws Exception {
    System.out.println("UIMA " + UIMAFramework.getVersionString());
    SimplePipeline.runPipeline(
        createReaderDescription(
            TextReader.class,
            TextReader.PARAM_SOURCE_LOCATION,
            arguments[0],
            TextReader.PARAM_LANGUAGE,
            "en"),
        createEngineDescription(BreakIteratorSegmenter.class),
        MeasEvalPipelines.all(),
        createEngineDescription(XmiWriter.class, XmiWriter.PARAM_TARGET_LOCATION, arguments[1]));
  }
}
