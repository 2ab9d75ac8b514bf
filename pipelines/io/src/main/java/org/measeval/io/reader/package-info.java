/** The UIMA collection reader for papers, as authors and publishers deliver them. */
@NullMarked
package org.measeval.io.reader;

import org.jspecify.annotations.NullMarked;
