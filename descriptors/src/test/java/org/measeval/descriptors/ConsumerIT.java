package org.measeval.descriptors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.CasIOUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;

/** Builds and runs a user's DKPro project that sees only our packaged artifacts. */
class ConsumerIT {
  private static final String VERSION = System.getProperty("measeval.version");
  private static final Path REPOSITORY = Workspace.TARGET.resolve("consumer-repository");
  private static final Map<String, String> MODULES =
      Map.of(
          "measeval-parent", ".",
          "measeval-types", "measeval-types",
          "measeval-engines", "engines/annotators",
          "measeval-models-en", "engines/models",
          "measeval-pipelines", "pipelines/core");

  private Workspace project;

  /** The artifacts go into a repository of the test's own, and the user's stays as it is. */
  @BeforeAll
  static void installArtifacts() throws IOException {
    for (Map.Entry<String, String> module : MODULES.entrySet()) {
      Path source = Workspace.ROOT.resolve(module.getValue());
      Path target = REPOSITORY.resolve("org/measeval/" + module.getKey() + "/" + VERSION);
      String name = module.getKey() + "-" + VERSION;
      Files.createDirectories(target);
      replace(source.resolve("pom.xml"), target.resolve(name + ".pom"));
      if (!module.getKey().equals("measeval-parent")) {
        replace(source.resolve("target/" + name + ".jar"), target.resolve(name + ".jar"));
      }
    }
  }

  @BeforeEach
  void copyProject(@TempDir Path folder) throws IOException {
    project = new Workspace(folder);
    project.copy("descriptors/src/it/consumer", "");
    Files.writeString(folder.resolve("paper.txt"), Workspace.PAPER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3.6.1", "3.5.0"})
  void runsOnUima(String version) throws Exception {
    maven(
        "-Duima.version=" + version,
        "-Dmdep.outputFile=libraries",
        "compile",
        "dependency:build-classpath");
    String libraries = Files.readString(project.folder().resolve("libraries"));
    assertThat(libraries).contains("uimafit-core-" + version);
    runAndCheck("target/classes" + File.pathSeparator + libraries, version);
  }

  @Test
  void runsAsAShadedJar() throws Exception {
    maven("package");
    runAndCheck("target/shaded.jar", "3.6.1");
  }

  private void maven(String... arguments) throws IOException, InterruptedException {
    String launcher = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("maven.home"), "bin", launcher).toString());
    command.addAll(List.of("--batch-mode", "--quiet", "-Dmeaseval.version=" + VERSION));
    command.add("-Dmaven.repo.local=" + REPOSITORY);
    command.add("-Douter.repository=" + Path.of(System.getProperty("maven.repository")).toUri());
    command.addAll(List.of(arguments));
    project.run(command);
  }

  private void runAndCheck(String classPath, String version) throws Exception {
    assertThat(project.java(classPath, "example.Pipeline", "paper.txt", "xmi"))
        .contains("UIMA " + version);
    JCas jcas = JCasFactory.createJCas();
    try (InputStream xmi = Files.newInputStream(project.folder().resolve("xmi/paper.txt.xmi"))) {
      CasIOUtils.load(xmi, jcas.getCas());
    }
    assertThat(jcas.select(Quantity.class).map(q -> q.getCoveredText() + " in " + q.getSiUnit()))
        .contains("120 nm in m");
    assertThat(jcas.select(Symbol.class).map(Symbol::getCoveredText)).contains("\\rho");
  }

  private static void replace(Path source, Path target) throws IOException {
    Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
  }
}
