package org.measeval.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one document: all that the gathered output and the summary need.
 *
 * @param files the names of the files that it has to itself
 * @param parts its share of the gathered output
 * @param measurements how many were found
 * @param symbols how many were defined
 * @param warnings what was left out
 * @param error why it failed, if it did
 */
record Outcome(
    List<String> files,
    List<String> parts,
    int measurements,
    int symbols,
    List<String> warnings,
    @Nullable String error) {}
