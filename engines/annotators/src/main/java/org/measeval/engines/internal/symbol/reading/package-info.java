/**
 * Reads a paragraph as the words it prints, and lists the spans that could be a symbol or a
 * description. LaTeX, Unicode and any spacing of either give the same words. Not public API.
 */
@NullMarked
package org.measeval.engines.internal.symbol.reading;

import org.jspecify.annotations.NullMarked;
