package org.measeval.pipelines.result;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One symbol in one meaning.
 *
 * @param id unique within the document: s1, s2 and so on, in the order of definition
 * @param span the symbol where it is first defined
 * @param latex the symbol with the paper's macros expanded
 * @param descriptions what it means, from the first definition on; never empty
 * @param mentions wherever it stands in this meaning, the definition included
 * @param location where the definition stands in the source
 */
public record SymbolDefinition(
    String id,
    TextSpan span,
    String latex,
    List<Description> descriptions,
    List<TextSpan> mentions,
    @Nullable Location location) {

  /** Copies the lists. */
  public SymbolDefinition {
    descriptions = List.copyOf(descriptions);
    mentions = List.copyOf(mentions);
  }

  /** The description with the highest confidence, or the first of several that share it. */
  public Description surestDescription() {
    return Collections.max(descriptions, Comparator.comparingDouble(Description::sureness));
  }

  /**
   * Words that say what a symbol means.
   *
   * @param span the words
   * @param relation Direct if they name the symbol, Count if they name what it counts
   */
  public record Description(TextSpan span, String relation) {

    /** A host's own definition has no confidence, and is taken as certain. */
    double sureness() {
      return Objects.requireNonNullElse(span.confidence(), 1.0);
    }
  }
}
