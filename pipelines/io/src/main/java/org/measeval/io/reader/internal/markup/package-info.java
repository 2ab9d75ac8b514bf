/** Reads JATS, TEI and HTML. */
@NullMarked
package org.measeval.io.reader.internal.markup;

import org.jspecify.annotations.NullMarked;
