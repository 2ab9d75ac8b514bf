package org.measeval.engines.internal.latex;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.text.Formula;
import org.measeval.engines.internal.text.Skip;
import org.measeval.engines.internal.text.Structure;

/**
 * Removes LaTeX markup from prose, so that {@code the \emph{mean}~flux} reads "the mean flux".
 * Formulas stay as they are, and so do unknown commands with their arguments, such as siunitx's.
 */
public final class MarkupStripper {
  private static final Map<String, Character> ACCENTS =
      Map.of("'", '\u0301', "`", '\u0300', "\"", '\u0308', "^", '\u0302', "~", '\u0303');

  private final String text;
  private final LatexSource source;
  private final OffsetMap.Builder result;
  private final Set<Integer> keptBraces = new HashSet<>();

  private MarkupStripper(String text) {
    this.text = text;
    source = new LatexSource(text, false);
    result = OffsetMap.rewrite(text);
  }

  /**
   * Strips a text, finding its formulas and skipped parts on the way.
   *
   * @param comments whether a percent sign starts a comment
   */
  public static OffsetMap strip(String text, boolean comments) {
    Structure structure = LatexScanner.scan(text, comments);
    return strip(
        text,
        structure.formulas().stream().map(Formula::span).toList(),
        structure.skips().stream().map(Skip::span).toList());
  }

  /** Strips a text whose formulas, which are kept, and skipped parts, which go, are known. */
  public static OffsetMap strip(String text, List<Span> formulas, List<Span> skipped) {
    MarkupStripper stripper = new MarkupStripper(text);
    Set<Span> kept = new HashSet<>(formulas);
    List<Span> regions = new ArrayList<>(formulas);
    regions.addAll(skipped);
    Collections.sort(regions);
    int at = 0;
    for (Span region : regions) {
      if (region.end() > at) {
        stripper.prose(at, region.begin());
        // A skip that begins inside a formula is left to whoever reads the formula.
        if (!kept.contains(region)) {
          stripper.result.replace(Math.max(at, region.begin()), region.end(), "");
        }
        at = region.end();
      }
    }
    stripper.prose(at, text.length());
    return stripper.result.build();
  }

  private void prose(int begin, int end) {
    int at = begin;
    while (at < end) {
      char c = source.code().charAt(at);
      if (c == '\\') {
        at = command(at, end);
      } else {
        if (c == '~') {
          result.replace(at, at + 1, " ");
        } else if ((c == '{' || c == '}') && !keptBraces.contains(at)) {
          result.replace(at, at + 1, "");
        }
        at++;
      }
    }
  }

  private int command(int at, int limit) {
    String name = LatexSource.commandAt(text, at);
    int after = at + 1 + name.length();
    if (after > limit) {
      return limit;
    }
    String glyph = LatexGlyphs.of(name);
    Character accent = ACCENTS.get(name);
    if (glyph != null || LatexGlyphs.isFormatting(name) || name.equals("item")) {
      // As in TeX, a command made of letters takes the space after it along.
      boolean word = LatexSource.isLetter(name.charAt(0));
      after += word && after < limit && text.charAt(after) == ' ' ? 1 : 0;
      String gap = LatexGlyphs.isSpace(name) ? " " : "";
      result.replace(at, after, glyph != null ? glyph : gap);
    } else if (accent != null) {
      return accented(at, after, limit, accent);
    } else {
      int open = source.skipOptions(after);
      while (source.closingBrace(open) > 0) {
        keptBraces.add(open);
        keptBraces.add(source.closingBrace(open));
        open = source.closingBrace(open) + 1;
      }
    }
    return after;
  }

  private int accented(int at, int after, int limit, char accent) {
    boolean braced = source.closingBrace(after) == after + 2;
    int letter = braced ? after + 1 : after;
    int end = braced ? after + 3 : after + 1;
    if (end > limit || !LatexSource.isLetter(text.charAt(letter))) {
      return after;
    }
    String decomposed = text.substring(letter, letter + 1) + accent;
    result.replace(at, end, Normalizer.normalize(decomposed, Normalizer.Form.NFC));
    return end;
  }
}
