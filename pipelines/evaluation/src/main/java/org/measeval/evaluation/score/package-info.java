/** The scorers of the two shared tasks. They serve the command line, and are not public API. */
@NullMarked
package org.measeval.evaluation.score;

import org.jspecify.annotations.NullMarked;
