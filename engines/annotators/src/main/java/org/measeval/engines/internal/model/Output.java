package org.measeval.engines.internal.model;

import ai.onnxruntime.OnnxTensor;
import java.util.Arrays;

/** A float result of a graph, copied to the Java heap. Its first axis is the batch. */
public final class Output {
  private final float[] values;
  private final long[] shape;

  Output(OnnxTensor tensor) {
    values = tensor.getFloatBuffer().array();
    shape = tensor.getInfo().getShape();
  }

  /** The size of the last axis. */
  public int width() {
    return (int) shape[shape.length - 1];
  }

  /** All values in row-major order. The array is not a copy. */
  public float[] values() {
    return values;
  }

  /** A copy of the values for one member of the batch, padding included, in row-major order. */
  public float[] row(int index) {
    int size = (int) (values.length / shape[0]);
    return Arrays.copyOfRange(values, index * size, (index + 1) * size);
  }
}
