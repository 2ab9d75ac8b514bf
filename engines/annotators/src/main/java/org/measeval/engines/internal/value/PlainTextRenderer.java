package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;
import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.isDigit;
import static org.measeval.engines.internal.Chars.isOneOf;

import java.util.List;
import java.util.regex.Pattern;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.LatexGlyphs;

/** Turns a stretch of a document into the characters of a {@link PlainText}, in one pass. */
final class PlainTextRenderer {
  /** Stands for markup that prints something other than a number or a unit. */
  static final String OPAQUE = "§";

  private static final Pattern WITH_OPAQUE_ARGUMENT =
      Pattern.compile(
          "\\w{0,9}(?:cite|ref)\\w{0,9}|label|url|doi|begin|end|input|include\\w{0,9}|[hv]space"
              + "|setlength|rule|ce|tag");
  private static final Pattern MATH_ENVIRONMENT =
      Pattern.compile("\\{(?:equation|align|eqnarray|gather|multline|displaymath|math)\\*?\\}");

  private static final Pattern CLOSING_CARET = Pattern.compile("(?<=\\^[-−]?\\d{1,3})\\^");

  private static final Pattern BARE_EXPONENT = Pattern.compile("[eE][-+]?\\d");

  private final String source;
  private final Span stretch;
  private final Notation notation;
  private final PlainText.Builder out = new PlainText.Builder();
  private final boolean latex;
  private final boolean pairedDollars;
  private boolean inMath;
  private boolean inDisplay;
  private boolean inSiunitx;

  private PlainTextRenderer(String source, Span stretch, Notation notation) {
    this.notation = notation;
    this.source = source;
    this.stretch = stretch;
    String text = stretch.in(source);
    int dollars = 0;
    for (int i = text.indexOf('$'); i >= 0; i = text.indexOf('$', i + 1)) {
      dollars += at(text, i - 1) == '\\' ? 0 : 1;
    }
    this.pairedDollars = dollars > 0 && dollars % 2 == 0;
    this.latex = pairedDollars || text.indexOf('\\') >= 0;
  }

  static PlainText.Builder render(String source, Span stretch, Notation notation) {
    PlainTextRenderer renderer = new PlainTextRenderer(source, stretch, notation);
    renderer.render(stretch);
    return renderer.out;
  }

  private void render(Span span) {
    int offset = span.begin();
    while (offset < span.end()) {
      offset = next(offset, span.end());
    }
  }

  private int next(int offset, int limit) {
    char c = source.charAt(offset);
    if (isSpace(c)) {
      return space(offset, limit);
    }
    switch (c) {
      case '\\' -> {
        return command(offset, limit);
      }
      case '{', '}' -> {}
      case '$' -> {
        return dollar(offset, limit);
      }
      case '<', '&' -> {
        return html(offset, limit);
      }
      case '^' -> {
        // Pandoc closes a superscript with a second caret, as in 10^4^.
        if (!follows(CLOSING_CARET, source, offset)) {
          emit("^", offset, offset + 1);
        }
      }
      case '~' -> tilde(offset);
      case '-' -> {
        boolean dash = at(source, offset + 1) == '-' && offset + 1 < limit;
        emit(dash ? "–" : "-", offset, offset + (dash ? 2 : 1));
        return offset + (dash ? 2 : 1);
      }
      case ';' -> emit(inSiunitx ? ", " : ";", offset, offset + 1);
      default -> {
        return character(offset, limit);
      }
    }
    return offset + 1;
  }

  private int dollar(int offset, int limit) {
    if (!pairedDollars) {
      emit(latex ? "" : "$", offset, offset + 1);
      return offset + 1;
    }
    // In "$a$$b$" one formula closes and the next opens.
    inDisplay = (inDisplay || !inMath) && offset + 1 < limit && at(source, offset + 1) == '$';
    inMath = !inMath;
    return offset + (inDisplay ? 2 : 1);
  }

  private int html(int offset, int limit) {
    InlineHtml markup = InlineHtml.read(source, offset, limit);
    if (markup == null) {
      return character(offset, limit);
    }
    String printed = markup.characters();
    if (!printed.isEmpty() && isSpace(printed.charAt(0))) {
      gap(offset, markup.end(), true);
    } else if (!printed.isEmpty()) {
      emit(Lookalikes.plain(printed.codePointAt(0)), offset, markup.end());
    } else if (source.startsWith("</su", offset)) {
      out.extendLast(markup.end());
    }
    return markup.end();
  }

  private int character(int offset, int limit) {
    char c = source.charAt(offset);
    if (c < 0x80) {
      emit(c == 'o' && out.last() == '^' ? "°" : String.valueOf(c), offset, offset + 1);
      return offset + 1;
    }
    int codePoint = source.codePointAt(offset);
    int end = Math.min(limit, offset + Character.charCount(codePoint));
    char script = Lookalikes.script(c);
    boolean opens = script != '\0' && script != Lookalikes.script(at(source, offset - 1));
    if (c == '⁰' && opens && isOneOf(source, end, "CF")) {
      emit("°", offset, end);
    } else {
      emit((opens ? String.valueOf(script) : "") + Lookalikes.plain(codePoint), offset, end);
    }
    return end;
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private int space(int begin, int limit) {
    int end = begin;
    int lineBreaks = 0;
    while (end < limit && isSpace(source.charAt(end))) {
      lineBreaks += source.charAt(end++) == '\n' ? 1 : 0;
    }
    boolean betweenDigits = Character.isDigit(out.last()) && isDigit(source, end);
    boolean single = end == begin + 1 && Character.isSpaceChar(source.charAt(begin));
    if (lineBreaks > 1 || (betweenDigits && !single)) {
      // The cells of a table must not join into one number.
      emit(" | ", begin, end);
    } else {
      gap(begin, end, source.charAt(begin) != ' ');
    }
    return end;
  }

  private void gap(int begin, int end, boolean thin) {
    if (thin && Character.isDigit(out.last()) && isDigit(source, end)) {
      emit("\u2009", begin, end);
    } else if (out.last() != ' ' && out.last() != '^' && out.last() != '_') {
      emit(" ", begin, end);
    }
  }

  /** A tilde is a tie in LaTeX and before a word, and otherwise says "about". */
  private void tilde(int offset) {
    boolean opensWord = out.text.isEmpty() || isOneOf(source, offset - 1, " ([\n");
    boolean beforeWord =
        Character.isLetter(at(source, offset + 1)) || isOneOf(source, offset + 1, "°%");
    if ((latex && !opensWord) || beforeWord || out.last() == '.') {
      gap(offset, offset + 1, true);
    } else {
      emit("∼", offset, offset + 1);
    }
  }

  private int command(int begin, int limit) {
    int end = LatexArguments.nameEnd(source, begin, limit);
    String name = source.substring(begin + 1, end);
    if (!inSiunitx && Siunitx.isCommand(name)) {
      return siunitx(name, begin, end, limit);
    }
    String macro = notation.macro(name);
    if (!macro.isEmpty()) {
      emit(out.last() == ' ' ? macro.stripLeading() : macro, begin, end);
      return end;
    }
    if (name.length() == 1 && "()[]".contains(name)) {
      inMath = "([".contains(name);
      return end;
    }
    if (name.endsWith("frac")) {
      return fraction(begin, end, limit);
    }
    if (WITH_OPAQUE_ARGUMENT.matcher(name).matches()) {
      List<Span> argument = LatexArguments.read(source, end, limit, 1);
      int last = argument.isEmpty() ? end : argument.get(0).end() + 1;
      if (MATH_ENVIRONMENT.matcher(source).region(end, last).matches()) {
        inMath = name.equals("begin");
      }
      emit(OPAQUE, begin, last);
      return last;
    }
    String unit = inSiunitx ? Siunitx.word(name, out.last()) : Siunitx.wordOutside(name);
    String glyph = LatexGlyphs.of(name);
    if (unit != null) {
      emit(unit, begin, end);
    } else if (LatexGlyphs.isSpace(name)) {
      gap(begin, end, true);
    } else if (glyph != null) {
      emit(Lookalikes.plain(glyph.codePointAt(0)), begin, end);
    } else if (!LatexGlyphs.isFormatting(name)) {
      emit(OPAQUE + name, begin, end);
      return end;
    }
    // TeX swallows the space after a command word, which matters only in "\mu m" and "\circ C".
    boolean joins = inSiunitx || glyph == null || isOneOf(out.text, out.text.length() - 1, "μ");
    return joins
            && end < limit
            && Character.isLetter(source.charAt(end - 1))
            && at(source, end) == ' '
        ? end + 1
        : end;
  }

  private int fraction(int begin, int nameEnd, int limit) {
    List<Span> parts = LatexArguments.read(source, nameEnd, limit, 2);
    if (parts.size() < 2 || !parts.stream().allMatch(part -> part.in(source).matches("\\d+"))) {
      emit(OPAQUE, begin, nameEnd);
      return nameEnd;
    }
    int end = parts.get(1).end() + 1;
    String whole = Character.isDigit(out.last()) ? " " : "";
    emit(whole + parts.get(0).in(source) + "/" + parts.get(1).in(source), begin, end);
    return end;
  }

  private int siunitx(String name, int begin, int nameEnd, int limit) {
    List<String> joints = Siunitx.joints(name);
    List<Span> arguments = LatexArguments.read(source, nameEnd, limit, joints.size());
    if (arguments.size() < joints.size()) {
      return nameEnd;
    }
    boolean wasMath = inMath;
    inMath = false;
    inSiunitx = true;
    for (int i = 0; i < joints.size(); i++) {
      Span argument = arguments.get(i);
      if (!joints.get(i).isEmpty() && out.last() != ' ') {
        emit(joints.get(i), argument.begin(), argument.begin());
      }
      if (follows(BARE_EXPONENT, source, argument.begin())) {
        emit("1", argument.begin(), argument.begin() + 1);
      }
      render(argument);
    }
    int end = arguments.get(joints.size() - 1).end() + 1;
    if (name.equals("ang")) {
      emit("°", end - 1, end);
    }
    out.siunitx.set(begin - stretch.begin(), end - stretch.begin());
    inSiunitx = false;
    inMath = wasMath;
    return end;
  }

  private void emit(String characters, int begin, int end) {
    int from = begin;
    boolean raisedSign = out.last() == '^' && (characters.equals("°") || characters.equals("′"));
    if (raisedSign) {
      from = out.removeLast();
    } else if (inMath && out.last() == ' ' && characters.equals("^")) {
      out.removeLast();
    }
    out.append(characters, from, end, inMath);
  }
}
