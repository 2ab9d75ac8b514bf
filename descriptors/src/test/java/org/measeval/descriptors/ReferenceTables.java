package org.measeval.descriptors;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.TypeOrFeature;
import org.apache.uima.analysis_engine.metadata.AnalysisEngineMetaData;
import org.apache.uima.resource.metadata.Capability;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.apache.uima.resource.metadata.FeatureDescription;
import org.apache.uima.resource.metadata.TypeDescription;
import org.measeval.pipelines.MeasEvalPipelines;

/** Writes the manual's tables of types and parameters, in Markdown. */
final class ReferenceTables {
  private ReferenceTables() {}

  static String types() throws UIMAException {
    StringBuilder page = new StringBuilder();
    for (TypeDescription type : Descriptors.typeSystem().getTypes()) {
      if (type.getName().startsWith("org.measeval.")) {
        page.append("\n### " + simple(type.getName()) + "\n\n" + type.getDescription() + "\n\n");
        page.append("| Feature | Range | Meaning |\n|---|---|---|\n");
        for (FeatureDescription feature : type.getFeatures()) {
          page.append(
              row(feature.getName(), simple(feature.getRangeTypeName()), feature.getDescription()));
        }
      }
    }
    return page.toString();
  }

  /** Each parameter is explained once, and each annotator names those that it takes. */
  static String parameters() throws UIMAException {
    StringBuilder page = new StringBuilder("\n## Annotators\n");
    Set<String> rows = new TreeSet<>();
    for (Map.Entry<String, AnalysisEngineDescription> annotator :
        Descriptors.annotators(MeasEvalPipelines.all()).entrySet()) {
      AnalysisEngineMetaData metaData = annotator.getValue().getAnalysisEngineMetaData();
      page.append("\n### " + annotator.getKey() + "\n\n" + metaData.getDescription() + "\n\n");
      page.append("- Class: `" + annotator.getValue().getAnnotatorImplementationName() + "`\n");
      page.append("- Reads: " + names(metaData, Capability::getInputs) + "\n");
      page.append("- Writes: " + names(metaData, Capability::getOutputs) + "\n");
      page.append(
          Descriptors.parameters(annotator.getValue()).stream()
              .map(ConfigurationParameter::getName)
              .collect(Collectors.joining("`, `", "- Parameters: `", "`\n")));
      for (ConfigurationParameter parameter : Descriptors.parameters(annotator.getValue())) {
        Object value =
            metaData.getConfigurationParameterSettings().getParameterValue(parameter.getName());
        String row =
            row(
                parameter.getName(),
                parameter.getType(),
                value == null ? "unset" : "`" + value + "`",
                parameter.getDescription());
        rows.add(row);
      }
    }
    return "\n## Parameters\n\n| Name | Type | Default | Meaning |\n|---|---|---|---|\n"
        + String.join("", rows)
        + page;
  }

  private static String names(
      AnalysisEngineMetaData metaData, Function<Capability, TypeOrFeature[]> side) {
    String names =
        Arrays.stream(metaData.getCapabilities())
            .flatMap(capability -> Arrays.stream(side.apply(capability)))
            .map(type -> "`" + simple(type.getName()) + "`")
            .collect(Collectors.joining(", "));
    return names.isEmpty() ? "the text alone" : names;
  }

  private static String row(String name, String... cells) {
    return Arrays.stream(cells)
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| `" + name + "` | ", " |\n"));
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
