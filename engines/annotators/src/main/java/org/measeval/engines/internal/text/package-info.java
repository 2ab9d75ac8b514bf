/** Finds paragraphs, sentences and tokens. Not public API. */
@NullMarked
package org.measeval.engines.internal.text;

import org.jspecify.annotations.NullMarked;
