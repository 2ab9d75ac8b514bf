package org.measeval.io.writer;

import java.nio.file.Path;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.measeval.engines.measurement.MeasurementRelationLinker;
import org.measeval.type.DocumentInfo;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;

/** A labelled text with the characters that trouble one format or another. */
final class SamplePaper {
  static final String TEXT =
      "𝑃\f=SUM(A1) rods had a \"tip\"\r\nlength of 2.50 mm at -5 and 10 K. "
          + "<script>document.title='run'</script> Here $\\rho_0$ is the density.";

  private SamplePaper() {}

  /** Runs the writer over one copy of the paper for each name. */
  static void write(Format format, Path target, List<String> names) throws UIMAException {
    AnalysisEngine writer =
        AnalysisEngineFactory.createEngine(ResultWriter.description(format, target));
    JCas jcas = create();
    DocumentInfo info = mark(new DocumentInfo(jcas), "");
    for (String name : names) {
      info.setPath(name);
      writer.process(jcas);
    }
    writer.collectionProcessComplete();
    writer.destroy();
  }

  static JCas create() throws UIMAException {
    JCas jcas = JCasFactory.createText(TEXT, "en");
    Quantity length = mark(new Quantity(jcas), "2.50 mm");
    length.setSetId(1);
    length.setConfidence(0.75f);
    length.setValue("2.50");
    length.setUnit("mm");
    length.setSiUnit("m");
    length.setSiValue("0.00250");
    mark(new MeasuredEntity(jcas), "=SUM(A1) rods").setSetId(1);
    mark(new MeasuredProperty(jcas), "\"tip\"\r\nlength").setSetId(1);
    mark(new Qualifier(jcas), "at -5 and 10 K").setSetId(1);

    Quantity temperatures = mark(new Quantity(jcas), "-5 and 10 K");
    temperatures.setSetId(2);
    temperatures.setModifiers(StringArray.create(jcas, new String[] {"IsList"}));
    temperatures.setValues(StringArray.create(jcas, new String[] {"-5", "10"}));
    temperatures.setSiUnit("K");
    temperatures.setSiValues(temperatures.getValues());
    mark(new MeasuredEntity(jcas), "<script>document.title='run'</script>").setSetId(2);
    AnalysisEngineFactory.createEngine(MeasurementRelationLinker.description()).process(jcas);

    SymbolRelation definition = mark(new SymbolRelation(jcas), "\\rho_0");
    definition.setLabel("Direct");
    definition.setGovernor(mark(new SymbolDescription(jcas), "density"));
    definition.setDependent(mark(new Symbol(jcas), "\\rho_0"));
    return jcas;
  }

  private static <A extends Annotation> A mark(A annotation, String words) {
    annotation.setBegin(TEXT.indexOf(words));
    annotation.setEnd(annotation.getBegin() + words.length());
    annotation.addToIndexes();
    return annotation;
  }
}
