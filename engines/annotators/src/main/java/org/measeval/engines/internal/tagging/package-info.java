/**
 * The two neural taggers for measurements: their words, windows and decoding, which serve
 * prediction and training alike. Not public API.
 */
@NullMarked
package org.measeval.engines.internal.tagging;

import org.jspecify.annotations.NullMarked;
