/** Annotators that link mathematical symbols to their descriptions, after SemEval-2022 Task 12. */
@NullMarked
package org.measeval.engines.symbol;

import org.jspecify.annotations.NullMarked;
