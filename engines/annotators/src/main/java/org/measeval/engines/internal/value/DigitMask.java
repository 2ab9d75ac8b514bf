package org.measeval.engines.internal.value;

/** Hides the digits of a text, so that a model learns the shape of numbers and not their values. */
public final class DigitMask {
  private DigitMask() {}

  /** The text with every digit replaced by 0. Its length, and so every offset, stays the same. */
  public static String of(String text) {
    char[] masked = text.toCharArray();
    for (int i = 0; i < masked.length; i++) {
      if (Character.isDigit(masked[i])) {
        masked[i] = '0';
      }
    }
    return new String(masked);
  }
}
