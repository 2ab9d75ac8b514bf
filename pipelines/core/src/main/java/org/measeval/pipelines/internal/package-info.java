/** What the facade, the writers and the command share. Not public API. */
@NullMarked
package org.measeval.pipelines.internal;

import org.jspecify.annotations.NullMarked;
