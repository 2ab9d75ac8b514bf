package org.measeval.engines.internal.value;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * An unsigned number, in digits or in words.
 *
 * @param end the offset after it
 * @param value its value with the written digits, or null if it has none, like 4.2.1
 * @param commaInDoubt whether its comma could part thousands or decimals, as in 1,250
 */
record Numeral(int end, @Nullable BigDecimal value, boolean commaInDoubt) {}
