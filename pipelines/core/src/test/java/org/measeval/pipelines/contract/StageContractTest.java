package org.measeval.pipelines.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.TypeOrFeature;
import org.apache.uima.cas.Feature;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.jcas.tcas.DocumentAnnotation;
import org.apache.uima.resource.metadata.Capability;
import org.measeval.engines.internal.text.Whitespace;
import org.measeval.type.DocumentWarning;
import org.measeval.type.StageRun;

/** What every stage promises for any text. */
class StageContractTest {
  private static final List<String> PHRASES =
      List.of(
          "The mass of the sample was 5.2 ± 0.1 kg. ",
          "where $\\rho$ is the density",
          "Let $x_i$ denote the number of cells. ",
          "the speed $v = 3$ m/s",
          "where 𝑃 is the pressure, 𝑃 = 10⁵ Pa",
          "between 3 and 7 𝜇m",
          "\\[ E = m c^2 \\] ",
          "\\SI{5}{\\metre}",
          "twenty-five patients",
          "\\begin{equation}\n𝛼 = \\rho \\label{a}\n\\end{equation}",
          "\\newcommand{\\r}{\\rho}",
          "\\section{Results}\n",
          "\nReferences\nAbel 2001.\n");
  private static final List<String> NOISE =
      List.of(
          "$",
          "$$",
          "{",
          "}",
          "\\",
          "%",
          "\\(",
          "\\]",
          "^",
          "_",
          "(",
          ")",
          "[3]",
          ".",
          ",",
          "-",
          "~",
          " ",
          " ",
          "\n",
          "\r\n",
          "\n\n",
          "\f",
          "\t",
          "\u00a0",
          "\u2009",
          "\u200b",
          "\u0301",
          "\0",
          "\ufffd",
          "😀",
          "𝟓",
          "٣",
          "水",
          "İ",
          "ﬁ",
          "1e999",
          "0",
          "½",
          "°",
          "±",
          "×",
          "\\begin{tabular}",
          "\\end{tabular}",
          "\\begin{document}",
          "\\end{document}",
          "\\cite{",
          "\\verb",
          "\\title{");

  private static Stages stages;
  private static JCas jcas;

  @BeforeContainer
  static void start() throws UIMAException {
    stages = new Stages();
    jcas = JCasFactory.createJCas();
  }

  @AfterContainer
  static void stop() {
    stages.close();
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(Arbitraries.of(PHRASES), Arbitraries.of(NOISE), Arbitraries.of(NOISE))
        .list()
        .ofMaxSize(24)
        .map(pieces -> String.join("", pieces));
  }

  @Property(tries = 150, seed = "2021")
  void eachStageLeavesASoundCas(@ForAll("texts") String text) throws UIMAException {
    jcas.reset();
    jcas.setDocumentText(text);
    Set<Annotation> seen = new HashSet<>(jcas.select(Annotation.class).asList());
    for (AnalysisEngine stage : stages.engines()) {
      stage.process(jcas);
      Set<Annotation> indexed = new HashSet<>(jcas.select(Annotation.class).asList());
      for (Annotation annotation : indexed) {
        checkReferences(annotation, indexed);
        if (seen.add(annotation)) {
          checkSpan(annotation, text);
          assertThat(annotation.getType().getName())
              .as("an output of %s", stage.getMetaData().getName())
              .isIn(declaredOutputs(stage));
        }
      }
    }
  }

  @Property(tries = 25, seed = "2022")
  void aSecondRunChangesNothing(@ForAll("texts") String text) throws UIMAException {
    jcas.reset();
    jcas.setDocumentText(text);
    List<String> first = Snapshot.of(stages.run(jcas));
    assertThat(Snapshot.of(stages.run(jcas))).isEqualTo(first);
  }

  private static void checkSpan(Annotation annotation, String text) {
    if (annotation instanceof StageRun
        || annotation instanceof DocumentWarning
        || annotation instanceof DocumentAnnotation) {
      return;
    }
    int begin = annotation.getBegin();
    int end = annotation.getEnd();
    String name = "%s[%d,%d]".formatted(annotation.getType().getShortName(), begin, end);
    assertThat(begin).as(name).isBetween(0, end - 1);
    assertThat(end).as(name).isLessThanOrEqualTo(text.length());
    assertThat(Whitespace.trim(text, begin, end).length())
        .as(name + " trimmed")
        .isEqualTo(end - begin);
    assertThat(Character.isLowSurrogate(text.charAt(begin))).as(name + " splits a pair").isFalse();
    assertThat(Character.isHighSurrogate(text.charAt(end - 1)))
        .as(name + " splits a pair")
        .isFalse();
    Feature confidence = annotation.getType().getFeatureByBaseName("confidence");
    if (confidence != null) {
      assertThat(annotation.getFloatValue(confidence)).as(name + " confidence").isBetween(0f, 1f);
    }
  }

  private static void checkReferences(Annotation relation, Set<Annotation> indexed) {
    Feature governor = relation.getType().getFeatureByBaseName("Governor");
    if (governor != null) {
      Feature dependent = relation.getType().getFeatureByBaseName("Dependent");
      Annotation target = (Annotation) relation.getFeatureValue(dependent);
      assertThat(indexed).contains((Annotation) relation.getFeatureValue(governor), target);
      assertThat(relation.getBegin()).isEqualTo(target.getBegin());
      assertThat(relation.getEnd()).isEqualTo(target.getEnd());
    }
  }

  private static List<String> declaredOutputs(AnalysisEngine stage) {
    List<String> types = new ArrayList<>(List.of(StageRun._TypeName));
    for (Capability capability : stage.getAnalysisEngineMetaData().getCapabilities()) {
      for (TypeOrFeature output : capability.getOutputs()) {
        types.add(output.getName());
      }
    }
    return types;
  }
}
