/** The annotators that find measurements, after SemEval-2021 Task 8. */
@NullMarked
package org.measeval.engines.measurement;

import org.jspecify.annotations.NullMarked;
