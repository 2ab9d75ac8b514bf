/** Times the product beside a baseline. It serves the command line, and is not public API. */
@NullMarked
package org.measeval.evaluation.benchmark;

import org.jspecify.annotations.NullMarked;
