package org.measeval.descriptors;

import static org.apache.uima.fit.factory.JCasFactory.createText;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.measeval.io.writer.Format;
import org.measeval.io.writer.ResultWriter;
import org.measeval.pipelines.MeasEvalPipelines;

/** Python counts code points where the CAS counts UTF-16 units, and it reads XML 1.0 only. */
@EnabledIfEnvironmentVariable(
    named = "MEASEVAL_PYTHON",
    matches = ".+",
    disabledReason = "Set MEASEVAL_PYTHON to a Python that has dkpro-cassis.")
class CassisIT {
  private static final String SCRIPT =
      """
      import sys
      from cassis import load_cas_from_xmi, load_typesystem
      with open(sys.argv[1], "rb") as types, open(sys.argv[2], "rb") as xmi:
          cas = load_cas_from_xmi(xmi, typesystem=load_typesystem(types))
      for quantity in cas.select("org.measeval.type.Quantity"):
          print(quantity.get_covered_text(), "is", quantity.value, quantity.ucum)
      for relation in cas.select("org.measeval.type.SymbolRelation"):
          print(relation.label, "to", ascii(relation.Dependent.get_covered_text()))
      """;

  @Test
  void theXmiLoadsWithTheRightCoveredText(@TempDir Path folder) throws Exception {
    JCas jcas =
        createText(
            "One page.\r\n\fThe pressure 𝑃 of the gas was 5 kPa.\r\n" + Workspace.PAPER, "en");
    Path output = folder.resolve("xmi");
    runPipeline(jcas, MeasEvalPipelines.all(), ResultWriter.description(Format.XMI, output));
    String xmi;
    try (Stream<Path> files = Files.list(output)) {
      xmi = files.map(Path::toString).filter(name -> name.endsWith(".xmi")).findAny().orElseThrow();
    }
    Files.writeString(folder.resolve("load.py"), SCRIPT);
    for (Path types :
        List.of(
            output.resolve("TypeSystem.xml"), Workspace.DESCRIPTORS.resolve("TypeSystem.xml"))) {
      List<String> command =
          List.of(System.getenv("MEASEVAL_PYTHON"), "load.py", types.toString(), xmi);
      assertThat(new Workspace(folder).run(command).lines())
          .contains("5 kPa is 5 kPa", "120 nm is 120 nm", "Direct to '\\\\rho'");
    }
  }
}
