package org.measeval.engines.measurement;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.ResourceInitializationException;
import org.measeval.engines.internal.stage.Prerequisite;
import org.measeval.engines.internal.stage.Stage;
import org.measeval.engines.internal.stage.StageOutput;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;

/**
 * Chains the members of each measurement from entity over property to quantity, and ties each
 * qualifier to what it qualifies. A member that the host has already linked is left as it is.
 */
@ResourceMetaData(
    name = "Measurement Relation Linker",
    description = "Links the entity, property, qualifiers and quantity of each measurement.")
@TypeCapability(
    inputs = {
      Quantity._TypeName,
      MeasuredEntity._TypeName,
      MeasuredProperty._TypeName,
      Qualifier._TypeName
    },
    outputs = MeasurementRelation._TypeName)
@LanguageCapability("en")
public class MeasurementRelationLinker extends Stage {

  private record Member(Annotation span, float confidence) {}

  /** Describes this annotator. */
  public static AnalysisEngineDescription description() throws ResourceInitializationException {
    return createEngineDescription(MeasurementRelationLinker.class);
  }

  @Override
  protected List<Prerequisite> prerequisites() {
    return List.of(new Prerequisite("ContextTagger", MeasuredEntity._TypeName));
  }

  @Override
  protected void annotate(JCas jcas, StageOutput output) {
    Map<Integer, Member> quantities = new HashMap<>();
    Map<Integer, Member> entities = new HashMap<>();
    Map<Integer, Member> properties = new HashMap<>();
    for (Quantity quantity : jcas.select(Quantity.class)) {
      quantities.putIfAbsent(quantity.getSetId(), new Member(quantity, quantity.getConfidence()));
    }
    quantities.remove(0);
    Links links = new Links(jcas, output);
    for (MeasuredProperty property : jcas.select(MeasuredProperty.class)) {
      Member member = new Member(property, property.getConfidence());
      Member quantity = quantities.get(property.getSetId());
      if (quantity != null && properties.putIfAbsent(property.getSetId(), member) == null) {
        links.add(member, "HasQuantity", quantity, property.getSetId());
      }
    }
    for (MeasuredEntity entity : jcas.select(MeasuredEntity.class)) {
      int setId = entity.getSetId();
      Member member = new Member(entity, entity.getConfidence());
      Member quantity = quantities.get(setId);
      if (quantity != null && entities.putIfAbsent(setId, member) == null) {
        String label = properties.containsKey(setId) ? "HasProperty" : "HasQuantity";
        links.add(member, label, properties.getOrDefault(setId, quantity), setId);
      }
    }
    for (Qualifier qualifier : jcas.select(Qualifier.class)) {
      int setId = qualifier.getSetId();
      Member quantity = quantities.get(setId);
      if (quantity != null) {
        // Without a hint, the property is the likeliest target.
        Member target =
            switch (String.valueOf(qualifier.getQualifies())) {
              case "quantity" -> quantity;
              case "entity" -> entities.getOrDefault(setId, quantity);
              default -> properties.getOrDefault(setId, quantity);
            };
        links.add(new Member(qualifier, qualifier.getConfidence()), "Qualifies", target, setId);
      }
    }
  }

  /** Adds relations, except from the annotations that the host's own relations start at. */
  private static final class Links {
    private final JCas jcas;
    private final StageOutput output;
    private final Set<Annotation> linked = new HashSet<>();

    Links(JCas jcas, StageOutput output) {
      this.jcas = jcas;
      this.output = output;
      jcas.select(MeasurementRelation.class)
          .filter(relation -> !output.replaces(relation))
          .forEach(relation -> linked.add(relation.getGovernor()));
    }

    void add(Member from, String label, Member to, int setId) {
      if (!linked.contains(from.span)) {
        MeasurementRelation relation =
            output.add(new MeasurementRelation(jcas, to.span.getBegin(), to.span.getEnd()));
        relation.setGovernor(from.span);
        relation.setDependent(to.span);
        relation.setLabel(label);
        relation.setSetId(setId);
        // A host's annotation may have no confidence, which reads as 0.
        relation.setConfidence(
            to.confidence > 0 ? Math.min(from.confidence, to.confidence) : from.confidence);
      }
    }
  }
}
