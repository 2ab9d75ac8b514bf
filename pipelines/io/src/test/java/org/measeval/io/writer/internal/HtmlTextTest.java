package org.measeval.io.writer.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.measeval.engines.text.StructureAnnotator;
import org.measeval.pipelines.result.TextSpan;

class HtmlTextTest {

  @Test
  void aCellSetsThePartOfAFormulaThatItHolds() throws UIMAException {
    String text = "\\documentclass{article}\\begin{document}So $x = 2$~cm$^3$.\\end{document}";

    assertThat(excerpt(text, "2$~cm$^3$"))
        .isEqualTo("<span class=\"math\">2</span> cm<span class=\"math\">^3</span>");
  }

  @Test
  void pricesAreNotMath() throws UIMAException {
    assertThat(excerpt("It costs $5 to $7 a day.", "$5 to $7")).isEqualTo("$5 to $7");
  }

  private static String excerpt(String text, String words) throws UIMAException {
    JCas jcas = JCasFactory.createText(text);
    SimplePipeline.runPipeline(jcas, StructureAnnotator.description());
    int begin = text.indexOf(words);
    return new HtmlText(jcas).excerpt(new TextSpan(words, begin, begin + words.length(), null));
  }
}
