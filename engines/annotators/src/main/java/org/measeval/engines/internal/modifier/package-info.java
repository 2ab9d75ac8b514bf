/** The classifier of MeasEval's modifiers, and its training. Not public API. */
@NullMarked
package org.measeval.engines.internal.modifier;

import org.jspecify.annotations.NullMarked;
