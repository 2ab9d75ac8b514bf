/** Reads PDF: from glyphs to lines, to blocks in reading order, to prose. */
@NullMarked
package org.measeval.io.reader.internal.pdf;

import org.jspecify.annotations.NullMarked;
