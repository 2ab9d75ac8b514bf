/** The grammar that reads written quantities as exact numbers. Not public API. */
@NullMarked
package org.measeval.engines.internal.value;

import org.jspecify.annotations.NullMarked;
