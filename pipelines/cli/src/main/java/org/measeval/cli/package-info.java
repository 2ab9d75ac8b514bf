/** The {@code measeval} command. Its flags are public API; its classes are not. */
@NullMarked
package org.measeval.cli;

import org.jspecify.annotations.NullMarked;
