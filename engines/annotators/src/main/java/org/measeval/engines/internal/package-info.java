/** The plain classes behind the annotators. Nothing here or in a subpackage is public API. */
@NullMarked
package org.measeval.engines.internal;

import org.jspecify.annotations.NullMarked;
