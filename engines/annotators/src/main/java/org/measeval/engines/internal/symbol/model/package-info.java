/** What the symbol model is given and what is made of its answers. Not public API. */
@NullMarked
package org.measeval.engines.internal.symbol.model;

import org.jspecify.annotations.NullMarked;
