package org.measeval.descriptors;

import java.io.File;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.text.AnnotationFS;
import org.apache.uima.pear.tools.PackageInstaller;
import org.apache.uima.util.XMLInputSource;

/** A host that knows nothing but the UIMA framework. */
public final class PlainHost {
  private PlainHost() {}

  /** Runs a PEAR file, or a descriptor on the class path, on a text, and prints the annotations. */
  public static void main(String[] arguments) throws Exception {
    XMLInputSource descriptor =
        arguments[0].endsWith(".pear")
            ? new XMLInputSource(
                PackageInstaller.installPackage(
                        new File("installed").getAbsoluteFile(), new File(arguments[0]), true)
                    .getComponentPearDescPath())
            : new XMLInputSource(PlainHost.class.getResource(arguments[0]));
    AnalysisEngine engine =
        UIMAFramework.produceAnalysisEngine(
            UIMAFramework.getXMLParser().parseResourceSpecifier(descriptor));
    CAS cas = engine.newCAS();
    cas.setDocumentText(arguments[1]);
    engine.process(cas);
    for (AnnotationFS annotation : cas.getAnnotationIndex()) {
      System.out.println(annotation.getType().getShortName() + ": " + annotation.getCoveredText());
    }
    engine.destroy();
  }
}
