package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.matchAt;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A tag or an entity of the HTML that Markdown and abstracts from databases hold.
 *
 * @param end the offset after it
 * @param characters what it prints
 */
record InlineHtml(int end, String characters) {
  private static final Pattern MARKUP =
      Pattern.compile(
          "<(/?(?:sup|sub|inf|i|b|em|strong))>|&(?:(\\w{2,8})|#(\\d{2,5})|#[xX](\\p{XDigit}{2,4}));");
  private static final Map<String, String> TAGS = Map.of("sup", "^", "sub", "_", "inf", "_");
  private static final Map<String, String> ENTITIES =
      entities(
          "nbsp\u00a0 thinsp\u2009 plusmn± microμ muμ deg° times× minus− ndash– lt< gt> le≤ ge≥"
              + " asymp≈ sim∼ middot· permil‰ AringÅ OmegaΩ prime′ Prime″ amp&");

  /** The markup at an offset, if there is any. */
  static @Nullable InlineHtml read(String source, int begin, int limit) {
    Matcher markup = matchAt(MARKUP, source, begin);
    if (markup == null || markup.end() > limit) {
      return null;
    }
    String characters;
    if (markup.group(1) != null) {
      characters = TAGS.getOrDefault(markup.group(1), "");
    } else if (markup.group(2) != null) {
      characters = ENTITIES.get(markup.group(2));
    } else {
      boolean decimal = markup.group(3) != null;
      characters =
          Character.toString(Integer.parseInt(markup.group(decimal ? 3 : 4), decimal ? 10 : 16));
    }
    return characters == null ? null : new InlineHtml(markup.end(), characters);
  }

  private static Map<String, String> entities(String table) {
    Map<String, String> entities = new HashMap<>();
    for (String entry : table.split(" ", -1)) {
      int last = entry.length() - 1;
      entities.put(entry.substring(0, last), entry.substring(last));
    }
    return Map.copyOf(entities);
  }
}
