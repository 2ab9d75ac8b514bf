package org.measeval.engines.internal.model;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession.SessionOptions;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How ONNX Runtime runs a bundle's graphs.
 *
 * @param provider the execution provider, such as cpu or cuda
 * @param threads the threads within one run of a graph; 0 means one for each core
 */
public record Execution(String provider, int threads) {
  /** The CPU, with all its cores. */
  public static final Execution DEFAULT = new Execution("cpu", 0);

  private static final Set<OrtProvider> SELECTABLE =
      EnumSet.of(
          OrtProvider.CPU,
          OrtProvider.CUDA,
          OrtProvider.TENSOR_RT,
          OrtProvider.CORE_ML,
          OrtProvider.DIRECT_ML,
          OrtProvider.OPEN_VINO,
          OrtProvider.DNNL,
          OrtProvider.XNNPACK);

  /** Checks the thread count, and ignores the case of the provider's name. */
  public Execution {
    if (threads < 0) {
      throw new ModelException(
          "modelThreads is %d. Give a positive number, or 0 for all cores.".formatted(threads));
    }
    provider = plain(provider);
  }

  void configure(SessionOptions options) throws OrtException {
    options.setIntraOpNumThreads(threads);
    // Idle workers that spin would take the cores from the other stages and documents.
    options.addConfigEntry("session.intra_op.allow_spinning", "0");
    // Batch shapes hardly ever repeat, so cached memory plans would only pile up.
    options.setMemoryPatternOptimization(false);
    switch (availableProvider()) {
      case CUDA -> options.addCUDA();
      case TENSOR_RT -> options.addTensorrt(0);
      case CORE_ML -> options.addCoreML();
      case DIRECT_ML -> options.addDirectML(0);
      case OPEN_VINO -> options.addOpenVINO("");
      case DNNL -> options.addDnnl(true);
      case XNNPACK -> options.addXnnpack(Map.of());
      default -> options.addCPU(true);
    }
  }

  private OrtProvider availableProvider() {
    List<OrtProvider> available =
        OrtEnvironment.getAvailableProviders().stream().filter(SELECTABLE::contains).toList();
    List<String> names = available.stream().map(candidate -> plain(candidate.name())).toList();
    if (!names.contains(provider)) {
      throw new ModelException(
          ("This build of ONNX Runtime has no execution provider '%s'. Choose one of %s, or put a"
                  + " build that has it (onnxruntime_gpu for cuda) on the class path in its place.")
              .formatted(provider, names));
    }
    return available.get(names.indexOf(provider));
  }

  private static String plain(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }
}
