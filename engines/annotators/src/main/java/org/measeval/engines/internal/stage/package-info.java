/** What every annotator shares: its manners in a CAS that it does not own. Not public API. */
@NullMarked
package org.measeval.engines.internal.stage;

import org.jspecify.annotations.NullMarked;
