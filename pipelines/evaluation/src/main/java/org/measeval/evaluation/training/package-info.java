/** Training runs, from a corpus to a model bundle. Not public API: use {@code measeval train}. */
@NullMarked
package org.measeval.evaluation.training;

import org.jspecify.annotations.NullMarked;
