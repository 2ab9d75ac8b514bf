/** What the scorers and the benchmark share. */
@NullMarked
package org.measeval.evaluation.internal;

import org.jspecify.annotations.NullMarked;
