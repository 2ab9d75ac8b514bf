package org.measeval.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The command depends on every module but the Spark job, so it sees all their classes. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.measeval");

  @Test
  void dependenciesPointOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("types")
        .definedBy("org.measeval.type..")
        .layer("engines")
        .definedBy("org.measeval.engines..")
        .layer("core")
        .definedBy("org.measeval.pipelines..")
        .layer("io")
        .definedBy("org.measeval.io..")
        .layer("evaluation")
        .definedBy("org.measeval.evaluation..")
        .layer("cli")
        .definedBy("org.measeval.cli..")
        .whereLayer("engines")
        .mayOnlyBeAccessedByLayers("core", "io", "evaluation", "cli")
        .whereLayer("core")
        .mayOnlyBeAccessedByLayers("io", "evaluation", "cli")
        .whereLayer("io")
        .mayOnlyBeAccessedByLayers("evaluation", "cli")
        .whereLayer("evaluation")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .ensureAllClassesAreContainedInArchitecture()
        .check(PRODUCT);
  }

  @Test
  void sparkStaysInItsOwnModule() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.spark..", "org.apache.hadoop..", "scala..")
        .check(PRODUCT);
    assertThatExceptionOfType(ClassNotFoundException.class)
        .isThrownBy(() -> Class.forName("org.apache.spark.SparkConf"));
  }

  @Test
  void grammarsKnowNoCas() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "org.measeval.engines.internal.value..",
            "org.measeval.engines.internal.unit..",
            "org.measeval.engines.internal.latex..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.uima..", "org.measeval.type..")
        .check(PRODUCT);
  }
}
