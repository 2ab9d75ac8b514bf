/** Finds input documents and reads them. Nothing here or in a subpackage is public API. */
@NullMarked
package org.measeval.io.reader.internal;

import org.jspecify.annotations.NullMarked;
