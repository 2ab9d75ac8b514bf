package org.measeval.engines.internal.model;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** An input of a graph, held on the Java heap so that nobody has to close it. */
public final class Tensor {
  @FunctionalInterface
  private interface Allocation {
    OnnxTensor in(OrtEnvironment environment) throws OrtException;
  }

  private final Allocation allocation;

  private Tensor(Allocation allocation) {
    this.allocation = allocation;
  }

  /** 32-bit integers, in row-major order. */
  public static Tensor of(int[] values, long... shape) {
    return new Tensor(env -> OnnxTensor.createTensor(env, IntBuffer.wrap(values), shape));
  }

  /** Floats, in row-major order. */
  public static Tensor of(float[] values, long... shape) {
    return new Tensor(env -> OnnxTensor.createTensor(env, FloatBuffer.wrap(values), shape));
  }

  /** A matrix of the rows, each filled up with zeros to the longest. */
  public static Tensor padded(List<int[]> rows) {
    int width = rows.stream().mapToInt(row -> row.length).max().orElse(0);
    int[] values = new int[rows.size() * width];
    for (int i = 0; i < rows.size(); i++) {
      System.arraycopy(rows.get(i), 0, values, i * width, rows.get(i).length);
    }
    return of(values, rows.size(), width);
  }

  /** The length of each row, by which a graph tells pieces from padding. */
  public static Tensor lengths(List<int[]> rows) {
    int[] lengths = new int[rows.size()];
    Arrays.setAll(lengths, i -> rows.get(i).length);
    return of(lengths, lengths.length);
  }

  OnnxTensor allocate(OrtEnvironment environment) throws OrtException {
    return allocation.in(environment);
  }
}
