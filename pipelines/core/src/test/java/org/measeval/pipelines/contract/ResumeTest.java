package org.measeval.pipelines.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;

/** The stages talk through the CAS alone, so XMI holds all that the next one needs. */
class ResumeTest {
  @Test
  void goingOnFromXmiAfterAnyStageGivesTheResultOfOneRun() throws Exception {
    try (Stages first = new Stages();
        Stages second = new Stages()) {
      List<String> whole = Snapshot.of(first.run(Stages.cas(Stages.PAPER)));
      assertThat(String.join("\n", whole)).contains("MeasurementRelation[", "SymbolRelation[");
      int count = first.engines().size();
      JCas stopped = Stages.cas(Stages.PAPER);
      for (int done = 1; done <= count; done++) {
        ByteArrayOutputStream xmi = new ByteArrayOutputStream();
        XmiCasSerializer.serialize(first.run(stopped, done - 1, done).getCas(), xmi);
        JCas resumed = JCasFactory.createJCas();
        XmiCasDeserializer.deserialize(
            new ByteArrayInputStream(xmi.toByteArray()), resumed.getCas());
        assertThat(Snapshot.of(second.run(resumed, done, count)))
            .as("stopped after %d stages", done)
            .containsExactlyElementsOf(whole);
      }
    }
  }
}
