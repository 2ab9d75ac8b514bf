/** The annotators that prepare a text: its structure, sentences and numbers. */
@NullMarked
package org.measeval.engines.text;

import org.jspecify.annotations.NullMarked;
