/** Reads LaTeX source: its regions, macros and glyphs. Not public API. */
@NullMarked
package org.measeval.engines.internal.latex;

import org.jspecify.annotations.NullMarked;
