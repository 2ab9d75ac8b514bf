/** The UIMA component that writes results, and its formats. */
@NullMarked
package org.measeval.io.writer;

import org.jspecify.annotations.NullMarked;
