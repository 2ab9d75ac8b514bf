package org.measeval.descriptors;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.AnalysisEngineMetaData;
import org.junit.jupiter.api.Test;
import org.measeval.pipelines.MeasEvalPipelines;

/** Holds the committed descriptors and reference tables to the code, or rewrites them. */
class DescriptorsTest {

  private static final String GENERATED =
      "<!-- DescriptorsTest writes the rest of this page. -->\n";

  @Test
  void theDescriptorsMatchTheCode() throws Exception {
    Map<String, String> files = Descriptors.files();
    for (Map.Entry<String, String> file : files.entrySet()) {
      check(Workspace.DESCRIPTORS.resolve(file.getKey()), file.getValue());
    }
    try (Stream<Path> committed = Files.list(Workspace.DESCRIPTORS)) {
      assertThat(committed.map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrderElementsOf(files.keySet());
    }
  }

  @Test
  void theManualsTablesMatchTheCode() throws Exception {
    checkPage("docs/types.md", ReferenceTables.types());
    checkPage("docs/parameters.md", ReferenceTables.parameters());
  }

  @Test
  void everyAnnotatorHasADescriptorThatSaysWhatItDoes() throws UIMAException {
    Map<String, AnalysisEngineDescription> annotators =
        Descriptors.annotators(MeasEvalPipelines.all());
    assertThat(
            new ClassFileImporter()
                .importPackages("org.measeval.engines").stream()
                    .filter(type -> type.isAssignableTo(AnalysisComponent.class))
                    .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                    .filter(type -> !type.getPackageName().contains(".internal"))
                    .map(JavaClass::getSimpleName))
        .containsExactlyInAnyOrderElementsOf(annotators.keySet());
    annotators.forEach(
        (name, annotator) -> {
          AnalysisEngineMetaData metaData = annotator.getAnalysisEngineMetaData();
          assertThat(metaData.getDescription()).as(name).endsWith(".");
          assertThat(metaData.getCapabilities()[0].getOutputs()).as(name).isNotEmpty();
          assertThat(metaData.getCapabilities()[0].getLanguagesSupported())
              .as(name)
              .containsExactly("en");
          assertThat(Descriptors.parameters(annotator))
              .as(name)
              .allSatisfy(parameter -> assertThat(parameter.getDescription()).endsWith("."));
        });
  }

  private static void checkPage(String name, String tables) throws IOException {
    Path page = Workspace.ROOT.resolve(name);
    String text = Files.readString(page).replace("\r\n", "\n");
    assertThat(text).contains(GENERATED);
    check(page, text.substring(0, text.indexOf(GENERATED)) + GENERATED + tables);
  }

  private static void check(Path file, String content) throws IOException {
    if (Boolean.getBoolean("descriptors.update")) {
      Files.writeString(file, content);
    }
    assertThat(Files.exists(file) ? Files.readString(file) : "")
        .as("%s is out of date. Run this test with -Ddescriptors.update=true", file)
        .isEqualToNormalizingNewlines(content);
  }
}
