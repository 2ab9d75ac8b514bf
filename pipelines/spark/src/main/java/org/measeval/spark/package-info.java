/** Runs the extraction on Apache Spark. */
@NullMarked
package org.measeval.spark;

import org.jspecify.annotations.NullMarked;
