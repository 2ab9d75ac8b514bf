/** The labelled corpus formats of the two shared tasks. Nothing here is public API. */
@NullMarked
package org.measeval.io.corpus.internal;

import org.jspecify.annotations.NullMarked;
