package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.at;

import java.util.Arrays;
import java.util.BitSet;
import org.measeval.engines.internal.Span;

/**
 * A stretch of a document in the one spelling that the grammar reads, with the way back to the
 * document's offsets. LaTeX is rendered, superscripts follow a caret, and look-alike characters and
 * spaces are unified.
 */
final class PlainText {
  private static final int MAX_MARKUP = 16;

  private final String source;
  private final Span stretch;
  private final String text;
  private final int[] begins;
  private final int[] ends;
  private final BitSet math;
  private final BitSet siunitx;

  /** Collects the characters, each with the part of the source that it renders. */
  static final class Builder {
    final StringBuilder text = new StringBuilder();
    final BitSet math = new BitSet();

    /** The source characters of siunitx commands, counted from the start of the stretch. */
    final BitSet siunitx = new BitSet();

    private int[] begins = new int[256];
    private int[] ends = new int[256];

    void append(String characters, int begin, int end, boolean inMath) {
      int from = text.length();
      text.append(characters);
      if (text.length() > begins.length) {
        begins = Arrays.copyOf(begins, 2 * text.length());
        ends = Arrays.copyOf(ends, 2 * text.length());
      }
      Arrays.fill(begins, from, text.length(), begin);
      Arrays.fill(ends, from, text.length(), end);
      math.set(from, text.length(), inMath);
    }

    char last() {
      return at(text, text.length() - 1);
    }

    /** Makes the markup that closes the last character a part of its source. */
    void extendLast(int end) {
      if (!text.isEmpty()) {
        ends[text.length() - 1] = end;
      }
    }

    /** Takes the last character back, and says where its source began. */
    int removeLast() {
      text.setLength(text.length() - 1);
      return begins[text.length()];
    }
  }

  private PlainText(String source, Span stretch, Builder built) {
    this.source = source;
    this.stretch = stretch;
    this.text = built.text.toString();
    this.begins = built.begins;
    this.ends = built.ends;
    this.math = built.math;
    this.siunitx = built.siunitx;
  }

  static PlainText of(String source, Span stretch, Notation notation) {
    return new PlainText(source, stretch, PlainTextRenderer.render(source, stretch, notation));
  }

  static String of(String source) {
    return of(source, new Span(0, source.length()), Notation.USUAL).text;
  }

  String text() {
    return text;
  }

  boolean isMath(int offset) {
    return offset >= 0 && offset < text.length() && math.get(offset);
  }

  /** Whether no markup stands between a character and the one before it. */
  boolean touchesPrevious(int offset) {
    return offset > 0 && begins[offset] == ends[offset - 1];
  }

  /** The characters that render a span of the source. */
  Span fromSource(Span span) {
    int begin = firstAbove(ends, span.begin());
    return new Span(begin, Math.max(begin, firstAbove(begins, span.end() - 1)));
  }

  /** The source of some characters, with the brace or dollar that closes one within it. */
  Span toSource(Span span) {
    int begin = begins[span.begin()];
    int end = ends[span.end() - 1];
    int unclosed = 0;
    int unopened = 0;
    int dollars = 0;
    for (int i = begin; i < end; i++) {
      switch (source.charAt(i)) {
        case '\\' -> i++;
        case '$' -> dollars++;
        case '{' -> unclosed++;
        case '}' -> {
          unopened += unclosed == 0 ? 1 : 0;
          unclosed = Math.max(0, unclosed - 1);
        }
        default -> {}
      }
    }
    for (; unclosed > 0 && end < stretch.end() && at(source, end) == '}'; unclosed--) {
      end++;
    }
    for (; unopened > 0 && groupBegin(begin) < begin; unopened--) {
      begin = groupBegin(begin);
    }
    if (dollars > 0 && isMath(span.end() - 1) && end < stretch.end() && at(source, end) == '$') {
      end++;
    }
    if (dollars > 0
        && isMath(span.begin())
        && begin > stretch.begin()
        && at(source, begin - 1) == '$') {
      begin--;
    }
    return new Span(begin, end);
  }

  /** Like {@link #toSource}, but the degrees that {@code \ang} implies lie on its name. */
  Span unitToSource(Span unit) {
    Span span = toSource(unit);
    int command = toSourceWithCommands(unit).begin();
    return span.in(source).equals("}") ? new Span(command, command + "\\ang".length()) : span;
  }

  /** Like {@link #toSource}, but with the whole of any siunitx command at either edge. */
  Span toSourceWithCommands(Span span) {
    Span inner = toSource(span);
    int begin = inner.begin() - stretch.begin();
    int end = inner.end() - stretch.begin();
    begin = stretch.begin() + (siunitx.get(begin) ? siunitx.previousClearBit(begin) + 1 : begin);
    end = stretch.begin() + (siunitx.get(end - 1) ? siunitx.nextClearBit(end - 1) : end);
    boolean unpaired = source.substring(begin, end).chars().filter(c -> c == '$').count() % 2 == 1;
    if (unpaired && end < stretch.end() && at(source, end) == '$') {
      end++;
    } else if (unpaired && begin > stretch.begin() && at(source, begin - 1) == '$') {
      begin--;
    }
    return new Span(begin, end);
  }

  /** Where "\mathrm{" or "{\rm " starts, if that stands right before an offset. */
  private int groupBegin(int offset) {
    int floor = Math.max(stretch.begin(), offset - MAX_MARKUP);
    int brace = source.startsWith("{\\rm ", offset - 5) ? offset - 5 : offset - 1;
    if (brace < floor || source.charAt(brace) != '{') {
      return offset;
    }
    int name = brace;
    while (name > floor && Character.isLetter(source.charAt(name - 1))) {
      name--;
    }
    return name > floor && name < brace && source.charAt(name - 1) == '\\' ? name - 1 : brace;
  }

  private int firstAbove(int[] offsets, int limit) {
    int low = 0;
    int high = text.length();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (offsets[middle] > limit) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
