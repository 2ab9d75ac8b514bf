package org.measeval.engines.internal.model;

import java.util.Objects;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.stage.ContextLoader;
import org.measeval.engines.internal.stage.SentenceStage;

/** A stage that holds a model bundle from {@code initialize} until {@code destroy}. */
public abstract class ModelStage extends SentenceStage {

  /** The model bundle: a folder or a classpath: location. The default is the English bundle. */
  public static final String PARAM_MODEL_LOCATION = ComponentParameters.PARAM_MODEL_LOCATION;

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, mandatory = false)
  private @Nullable String modelLocation;

  /** The ONNX Runtime execution provider, such as cpu, cuda or coreml. */
  public static final String PARAM_EXECUTION_PROVIDER = "executionProvider";

  @ConfigurationParameter(name = PARAM_EXECUTION_PROVIDER, defaultValue = "cpu")
  private String executionProvider;

  /** The threads within the model; 0 means one for each core. Results do not depend on it. */
  public static final String PARAM_MODEL_THREADS = "modelThreads";

  @ConfigurationParameter(name = PARAM_MODEL_THREADS, defaultValue = "0")
  private int modelThreads;

  private @Nullable Bundle bundle;

  @Override
  public final void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    ContextLoader loader = ContextLoader.enter();
    try {
      String location = modelLocation != null ? modelLocation : Bundle.defaultLocation(task());
      bundle = Bundle.open(location, task(), new Execution(executionProvider, modelThreads));
      load(bundle);
    } catch (RuntimeException e) {
      // UIMA never destroys an annotator that failed to start.
      destroy();
      throw new ResourceInitializationException(e);
    } finally {
      loader.leave();
    }
  }

  @Override
  public final void destroy() {
    if (bundle != null) {
      bundle.close();
      bundle = null;
    }
    super.destroy();
  }

  /** The task that the bundle must be for: measurements or symbols. */
  protected abstract String task();

  /**
   * Checks the stage's own parameters and loads all that it needs, so that faults show at start-up.
   * Any unchecked exception fails the initialisation.
   */
  protected abstract void load(Bundle opened);

  /** The open bundle. */
  protected final Bundle bundle() {
    return Objects.requireNonNull(bundle, "The annotator is not initialised");
  }
}
