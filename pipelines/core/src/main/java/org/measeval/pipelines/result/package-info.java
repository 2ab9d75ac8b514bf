/** Results as immutable records that mirror the JSON output. Offsets count code points. */
@NullMarked
package org.measeval.pipelines.result;

import org.jspecify.annotations.NullMarked;
