/** The formats, and the files that they are written to. Not public API. */
@NullMarked
package org.measeval.io.writer.internal;

import org.jspecify.annotations.NullMarked;
