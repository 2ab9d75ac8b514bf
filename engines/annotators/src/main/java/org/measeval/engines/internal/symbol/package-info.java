/** What the symbol annotators share, and the rules that work across a document. Not public API. */
@NullMarked
package org.measeval.engines.internal.symbol;

import org.jspecify.annotations.NullMarked;
