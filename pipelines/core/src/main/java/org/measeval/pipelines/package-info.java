/** The ready-made pipelines, and a facade from text to plain records. */
@NullMarked
package org.measeval.pipelines;

import org.jspecify.annotations.NullMarked;
