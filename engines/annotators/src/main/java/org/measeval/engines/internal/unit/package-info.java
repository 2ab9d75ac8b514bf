/** From the spelling of a unit in a paper to its UCUM code and to SI. Not public API. */
@NullMarked
package org.measeval.engines.internal.unit;

import org.jspecify.annotations.NullMarked;
