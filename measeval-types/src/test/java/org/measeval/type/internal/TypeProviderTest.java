package org.measeval.type.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.uima.resource.metadata.FeatureDescription;
import org.apache.uima.resource.metadata.TypeDescription;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.spi.JCasClassProvider;
import org.apache.uima.spi.TypeSystemDescriptionProvider;
import org.apache.uima.util.InvalidXMLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings("deprecation") // What replaces these services does not exist in UIMA 3.5.
class TypeProviderTest {
  static List<TypeDescription> types() throws InvalidXMLException {
    TypeSystemDescription types =
        ServiceLoader.load(TypeSystemDescriptionProvider.class)
            .iterator()
            .next()
            .listTypeSystemDescriptions()
            .get(0);
    types.resolveImports();
    return List.of(types.getTypes());
  }

  @Test
  void namesAClassForEachType() throws InvalidXMLException {
    assertThat(ServiceLoader.load(JCasClassProvider.class).iterator().next().listJCasClasses())
        .extracting(Class::getName)
        .containsExactlyInAnyOrderElementsOf(
            types().stream().map(TypeDescription::getName).toList());
  }

  /** INCEpTION skips a type that has a reference, and drops Double and Long features. */
  @ParameterizedTest(name = "{index}")
  @MethodSource("types")
  void opensAsALayerInInception(TypeDescription type) {
    assertThat(type.getSupertypeName()).isEqualTo("uima.tcas.Annotation");
    assertThat(type.getDescription()).isNotBlank();
    for (FeatureDescription feature : type.getFeatures()) {
      String name = type.getName() + ":" + feature.getName();
      assertThat(feature.getDescription()).as(name).isNotBlank();
      assertThat(feature.getName())
          .isNotIn("type", "class", "view", "stringValue", "doubleValue", "floatValue");
      if (List.of("Governor", "Dependent").contains(feature.getName())) {
        assertThat(feature.getRangeTypeName()).as(name).isEqualTo("uima.tcas.Annotation");
        assertThat(Arrays.stream(type.getFeatures()).map(FeatureDescription::getName))
            .contains("Governor", "Dependent", "label");
      } else if (!type.getName().endsWith(".SpanCandidate")) {
        assertThat(feature.getRangeTypeName())
            .as(name)
            .matches("uima\\.cas\\.(String|Boolean|Integer|Float|StringArray)");
      }
    }
  }
}
