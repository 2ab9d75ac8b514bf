package org.measeval.pipelines.result;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of the document. {@link String#offsetByCodePoints} turns its offsets into Java's.
 *
 * @param text the characters, as written
 * @param begin the number of code points before it
 * @param end the number of code points up to its end
 * @param confidence the estimated probability that it is right; null if a host supplied it
 */
public record TextSpan(String text, int begin, int end, @Nullable Double confidence) {}
