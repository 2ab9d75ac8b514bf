package org.measeval.engines.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Converts the offsets of one text between UTF-16 units, which the CAS counts, and code points,
 * which files and tokenizers count. Unlike {@link String#codePointCount}, it does not scan the text
 * again for each offset.
 */
public final class CodePoints {
  private final int[] pairsInUnits;
  private final int[] pairsInCodePoints;
  private final int length;

  /** Indexes the surrogate pairs of the text. */
  public CodePoints(String text) {
    int[] pairs =
        IntStream.range(0, text.length())
            .filter(i -> Character.isSupplementaryCodePoint(text.codePointAt(i)))
            .toArray();
    pairsInUnits = pairs;
    pairsInCodePoints = IntStream.range(0, pairs.length).map(i -> pairs[i] - i).toArray();
    length = text.length() - pairs.length;
  }

  /** The length of the text in code points. */
  public int length() {
    return length;
  }

  /** The UTF-16 offset of a code point offset. */
  public int toUtf16(int codePointOffset) {
    return codePointOffset + countBelow(pairsInCodePoints, codePointOffset);
  }

  /** The code point offset of a UTF-16 offset. */
  public int fromUtf16(int utf16Offset) {
    return utf16Offset - countBelow(pairsInUnits, utf16Offset);
  }

  private static int countBelow(int[] sorted, int limit) {
    int found = Arrays.binarySearch(sorted, limit);
    return found >= 0 ? found : -found - 1;
  }
}
