package org.measeval.engines.internal.symbol;

import java.util.List;
import org.measeval.engines.internal.Span;

/**
 * One place where a symbol stands.
 *
 * @param span where it is
 * @param key its form, the same for all spellings
 * @param paragraph the number of its paragraph
 * @param section the number of its section
 * @param descriptions what the text says here that it means; mostly nothing
 */
public record Mention(
    Span span, String key, int paragraph, int section, List<String> descriptions) {

  /** Whether the symbol is defined here. */
  public boolean isDefinition() {
    return !descriptions.isEmpty();
  }
}
