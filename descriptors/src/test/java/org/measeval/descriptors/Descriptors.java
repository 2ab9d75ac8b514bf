package org.measeval.descriptors;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.uima.ResourceSpecifierFactory;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.TypeOrFeature;
import org.apache.uima.analysis_engine.metadata.AnalysisEngineMetaData;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.apache.uima.resource.ResourceSpecifier;
import org.apache.uima.resource.metadata.Capability;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.TypeDescription;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.XMLizable;
import org.measeval.pipelines.MeasEvalPipelines;
import org.measeval.type.internal.TypeProvider;
import org.xml.sax.SAXException;

/** Derives the XML descriptors from the annotators, the aggregates and the types. */
final class Descriptors {
  static final List<String> AGGREGATES = List.of("Measurements", "Symbols", "All");

  private static final ResourceSpecifierFactory FACTORY =
      UIMAFramework.getResourceSpecifierFactory();
  private static final String TYPE_SYSTEM = "TypeSystem";

  private Descriptors() {}

  /** The content of each descriptor, by file name. */
  static Map<String, String> files() throws UIMAException, IOException, SAXException {
    Map<String, XMLizable> descriptors = new TreeMap<>(annotators(MeasEvalPipelines.all()));
    descriptors.put(TYPE_SYSTEM, typeSystem());
    descriptors.put(
        "Measurements",
        aggregate(
            MeasEvalPipelines.measurements(),
            "MeasEval Measurements",
            "Finds quantities with their values, units, entities, properties and qualifiers."));
    descriptors.put(
        "Symbols",
        aggregate(
            MeasEvalPipelines.symbols(),
            "MeasEval Symbols",
            "Links mathematical symbols to their descriptions."));
    descriptors.put(
        "All",
        aggregate(
            MeasEvalPipelines.all(),
            "MeasEval",
            "Finds measurements and symbols, and joins them."));
    Map<String, String> files = new TreeMap<>();
    for (Map.Entry<String, XMLizable> descriptor : descriptors.entrySet()) {
      ByteArrayOutputStream xml = new ByteArrayOutputStream();
      descriptor.getValue().toXML(xml);
      files.put(
          descriptor.getKey() + ".xml",
          // Java versions indent differently around empty lines, and Windows ends lines its own
          // way.
          xml.toString(StandardCharsets.UTF_8).replaceAll("\\s*\\n", "\n").strip() + "\n");
    }
    return files;
  }

  /** Our types and the DKPro types that the annotators use, without imports. */
  static TypeSystemDescription typeSystem() throws UIMAException {
    TypeSystemDescription types =
        CasCreationUtils.mergeTypeSystems(new TypeProvider().listTypeSystemDescriptions());
    types.setName("MeasEval");
    types.setDescription("The MeasEval types, with the DKPro Core types that its annotators use.");
    TypeDescription[] sorted = types.getTypes().clone();
    Arrays.sort(sorted, Comparator.comparing(TypeDescription::getName));
    types.setTypes(sorted);
    return types;
  }

  /** The annotators of a pipeline by simple name, in the order in which they run. */
  static Map<String, AnalysisEngineDescription> annotators(AnalysisEngineDescription pipeline)
      throws UIMAException {
    Map<String, AnalysisEngineDescription> annotators = new LinkedHashMap<>();
    if (pipeline.isPrimitive()) {
      String name = pipeline.getAnnotatorImplementationName();
      annotators.put(name.substring(name.lastIndexOf('.') + 1), tidy(pipeline));
      return annotators;
    }
    Map<String, ResourceSpecifier> delegates = pipeline.getDelegateAnalysisEngineSpecifiers();
    FixedFlow flow = (FixedFlow) pipeline.getAnalysisEngineMetaData().getFlowConstraints();
    for (String key : flow.getFixedFlow()) {
      annotators.putAll(annotators((AnalysisEngineDescription) delegates.get(key)));
    }
    return annotators;
  }

  static List<ConfigurationParameter> parameters(AnalysisEngineDescription engine) {
    return List.of(
        engine.getMetaData().getConfigurationParameterDeclarations().getConfigurationParameters());
  }

  /** Imports the types in place of listing all on the class path, and unwraps the Javadoc. */
  private static AnalysisEngineDescription tidy(AnalysisEngineDescription annotator) {
    AnalysisEngineMetaData metaData = annotator.getAnalysisEngineMetaData();
    TypeSystemDescription types = FACTORY.createTypeSystemDescription();
    types.setImports(new Import[] {importOf(TYPE_SYSTEM)});
    metaData.setTypeSystem(types);
    metaData.setTypePriorities(null);
    metaData.setFsIndexCollection(null);
    metaData.setDescription(oneLine(metaData.getDescription()));
    ConfigurationParameter[] parameters =
        parameters(annotator).stream()
            .sorted(Comparator.comparing(ConfigurationParameter::getName))
            .toArray(ConfigurationParameter[]::new);
    for (ConfigurationParameter parameter : parameters) {
      parameter.setDescription(oneLine(parameter.getDescription()));
    }
    metaData.getConfigurationParameterDeclarations().setConfigurationParameters(parameters);
    return annotator;
  }

  private static AnalysisEngineDescription aggregate(
      AnalysisEngineDescription pipeline, String name, String description) throws UIMAException {
    Map<String, AnalysisEngineDescription> annotators = annotators(pipeline);
    AnalysisEngineDescription aggregate = FACTORY.createAnalysisEngineDescription();
    aggregate.setPrimitive(false);
    for (String key : annotators.keySet()) {
      aggregate.getDelegateAnalysisEngineSpecifiersWithImports().put(key, importOf(key));
    }
    FixedFlow flow = FACTORY.createFixedFlow();
    flow.setFixedFlow(annotators.keySet().toArray(String[]::new));
    AnalysisEngineMetaData first =
        annotators.values().iterator().next().getAnalysisEngineMetaData();
    AnalysisEngineMetaData metaData = aggregate.getAnalysisEngineMetaData();
    metaData.setName(name);
    metaData.setDescription(description);
    metaData.setVersion(first.getVersion());
    metaData.setVendor(first.getVendor());
    metaData.setCopyright(first.getCopyright());
    metaData.setOperationalProperties(first.getOperationalProperties());
    metaData.setFlowConstraints(flow);
    metaData.setCapabilities(new Capability[] {capability(annotators)});
    metaData
        .getConfigurationParameterDeclarations()
        .setConfigurationParameters(overrides(annotators));
    return aggregate;
  }

  private static Capability capability(Map<String, AnalysisEngineDescription> annotators) {
    Capability capability = FACTORY.createCapability();
    capability.setLanguagesSupported(new String[] {"en"});
    annotators.values().stream()
        .flatMap(
            annotator -> Arrays.stream(annotator.getAnalysisEngineMetaData().getCapabilities()))
        .flatMap(own -> Arrays.stream(own.getOutputs()))
        .filter(TypeOrFeature::isType)
        .map(TypeOrFeature::getName)
        .distinct()
        .forEach(type -> capability.addOutputType(type, true));
    return capability;
  }

  /** One optional parameter for each that the annotators have, which sets it in all of them. */
  private static ConfigurationParameter[] overrides(
      Map<String, AnalysisEngineDescription> annotators) {
    Map<String, ConfigurationParameter> overrides = new TreeMap<>();
    annotators.forEach(
        (key, annotator) -> {
          for (ConfigurationParameter parameter : parameters(annotator)) {
            String name = parameter.getName();
            if (name.equals("modelLocation")) {
              // The two tasks have a bundle each.
              boolean symbols = annotator.getAnnotatorImplementationName().contains(".symbol.");
              name = symbols ? "symbolModelLocation" : "measurementModelLocation";
            }
            ConfigurationParameter override =
                overrides.computeIfAbsent(
                    name, unused -> (ConfigurationParameter) parameter.clone());
            override.setName(name);
            override.setMandatory(false);
            override.addOverride(key + "/" + parameter.getName());
          }
        });
    return overrides.values().toArray(ConfigurationParameter[]::new);
  }

  /** Imports by location, which works alike in the jar, in the PEAR and in a copied folder. */
  private static Import importOf(String name) {
    Import reference = FACTORY.createImport();
    reference.setLocation(name + ".xml");
    return reference;
  }

  private static String oneLine(String text) {
    return text == null ? "" : text.strip().replaceAll("\\s+", " ");
  }
}
