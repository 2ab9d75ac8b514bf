package org.measeval.descriptors;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The packaged descriptors and the PEAR, in a host that uses no uimaFIT. */
class PlainUimaIT {
  private static final String QUANTITY = "Quantity: 120 nm";
  private static final String SYMBOL = "Symbol: \\rho";

  @TempDir Path folder;

  @ParameterizedTest
  @FieldSource("org.measeval.descriptors.Descriptors#AGGREGATES")
  void anAggregateRunsFromTheJar(String name) throws Exception {
    assertThat(PlainHost.class.getResource(name + ".xml")).hasProtocol("jar");
    List<String> found = host(Workspace.classPath(".*"), name + ".xml");
    assertThat(found.contains(QUANTITY)).as("%s", found).isEqualTo(!name.equals("Symbols"));
    assertThat(found.contains(SYMBOL)).as("%s", found).isEqualTo(!name.equals("Measurements"));
  }

  @Test
  void thePearInstallsAndRunsWithOnlyTheFrameworkAroundIt() throws Exception {
    String framework = Workspace.classPath(".*(test-classes|(uimaj-core|slf4j-api)-[\\d.]+jar)");
    assertThat(host(framework, Workspace.TARGET.resolve("measeval.pear").toString()))
        .contains(QUANTITY, "Unit: nm", SYMBOL);
  }

  private List<String> host(String classPath, String component) throws Exception {
    return new Workspace(folder)
        .java(classPath, PlainHost.class.getName(), component, Workspace.PAPER)
        .lines()
        .toList();
  }
}
