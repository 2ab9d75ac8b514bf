package org.measeval.pipelines.result;

import org.jspecify.annotations.Nullable;

/**
 * Where a result stands in its source. What the source does not tell is null.
 *
 * @param file the file, if it is not the document itself
 * @param line the line in the file, from 1
 * @param page the page, from 1
 * @param section the heading of the enclosing section
 * @param zone title, abstract, body or caption
 */
public record Location(
    @Nullable String file,
    @Nullable Integer line,
    @Nullable Integer page,
    @Nullable String section,
    @Nullable String zone) {}
