package org.measeval.pipelines;

/** The {@link MeasEval} facade cannot start or cannot analyse a text. The message says why. */
public final class MeasEvalException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  MeasEvalException(String message, Throwable cause) {
    super(message, cause);
  }
}
