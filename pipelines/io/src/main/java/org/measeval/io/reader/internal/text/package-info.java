/** Reads Markdown and LaTeX, whose text stays close to the source. */
@NullMarked
package org.measeval.io.reader.internal.text;

import org.jspecify.annotations.NullMarked;
