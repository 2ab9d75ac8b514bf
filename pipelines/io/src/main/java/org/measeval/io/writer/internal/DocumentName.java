package org.measeval.io.writer.internal;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a document is known in the output.
 *
 * @param name its path or id
 * @param stem the name of its output files, less the extension; unique in the run
 * @param container the file in which it is one record of several
 * @param renamed whether an earlier document had taken the natural stem
 */
public record DocumentName(String name, String stem, @Nullable Path container, boolean renamed) {}
