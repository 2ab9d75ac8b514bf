package org.measeval.cli;

/** What the process tells the shell. */
final class ExitStatus {
  static final int DONE = 0;
  static final int SOME_INPUTS_FAILED = 1;
  static final int WRONG_USAGE_OR_SET_UP = 2;

  private ExitStatus() {}
}
