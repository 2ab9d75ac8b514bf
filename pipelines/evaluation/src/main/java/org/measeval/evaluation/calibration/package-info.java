/** Checks confidences against labels. Not public API: use {@code measeval calibrate}. */
@NullMarked
package org.measeval.evaluation.calibration;

import org.jspecify.annotations.NullMarked;
