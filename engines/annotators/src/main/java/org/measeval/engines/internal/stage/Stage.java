package org.measeval.engines.internal.stage;

import java.util.List;
import java.util.Locale;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.measeval.type.StageRun;

/**
 * The base of every annotator. A stage reads the CAS and hands its findings to a {@link
 * StageOutput}, which changes the CAS only once the stage has finished.
 */
public abstract class Stage extends JCasAnnotator_ImplBase {

  /** Use this language instead of the document's. Text that is not English is skipped. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  @Override
  public final void process(JCas jcas) throws AnalysisEngineProcessException {
    String textLanguage = language != null ? language : jcas.getDocumentLanguage();
    if (!isEnglish(textLanguage)) {
      getLogger().warn("{} reads English only, and skips a text in '{}'.", name(), textLanguage);
      return;
    }
    if (jcas.getTypeSystem().getType(StageRun._TypeName) == null) {
      throw new AnalysisEngineProcessException(
          new IllegalStateException(
              name()
                  + " was given a CAS without the MeasEval types. Create the CAS from the engine,"
                  + " or add the types to its type system."));
    }
    StageOutput output = new StageOutput(jcas, name());
    String text = jcas.getDocumentText();
    if (text != null && !text.isBlank()) {
      for (Prerequisite prerequisite : prerequisites()) {
        prerequisite.check(jcas, name());
      }
      ContextLoader loader = ContextLoader.enter();
      try {
        annotate(jcas, output);
      } finally {
        loader.leave();
      }
    }
    output.commit();
  }

  /** The earlier stages whose results this one reads. */
  protected abstract List<Prerequisite> prerequisites();

  /** Analyses a text that is not blank. It must change the CAS through {@code output} alone. */
  protected abstract void annotate(JCas jcas, StageOutput output)
      throws AnalysisEngineProcessException;

  /** The name under which this stage signs its annotations. */
  protected final String name() {
    return getClass().getSimpleName();
  }

  private static boolean isEnglish(@Nullable String tag) {
    return tag == null
        || tag.isBlank()
        || tag.equals(CAS.DEFAULT_LANGUAGE_NAME)
        || tag.toLowerCase(Locale.ROOT).matches("(en|eng|english)([-_].*)?");
  }
}
