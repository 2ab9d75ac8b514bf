package org.measeval.engines.internal.model;

/** A model cannot be loaded or run. The message tells the user why, and what to do. */
public final class ModelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Reports a fault that has no cause beyond its message. */
  public ModelException(String message) {
    super(message);
  }

  /** Reports a fault that a library found. */
  public ModelException(String message, Throwable cause) {
    super(message, cause);
  }
}
