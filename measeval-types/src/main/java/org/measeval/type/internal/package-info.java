/** Tells UIMA about the types. Not public API. */
@NullMarked
package org.measeval.type.internal;

import org.jspecify.annotations.NullMarked;
