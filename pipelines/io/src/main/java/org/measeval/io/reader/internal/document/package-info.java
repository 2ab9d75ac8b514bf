/** What every format is read into, and the tools that the formats share. */
@NullMarked
package org.measeval.io.reader.internal.document;

import org.jspecify.annotations.NullMarked;
