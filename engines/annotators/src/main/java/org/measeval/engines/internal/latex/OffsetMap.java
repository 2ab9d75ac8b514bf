package org.measeval.engines.internal.latex;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.measeval.engines.internal.Span;

/** A rewritten text that knows where each part of it came from. Immutable. */
public final class OffsetMap {
  private record Edit(Span source, Span target) {}

  private final String text;
  private final List<Edit> edits;

  private OffsetMap(String text, List<Edit> edits) {
    this.text = text;
    this.edits = edits;
  }

  /** Starts to rewrite a text. What is not replaced is kept. */
  public static Builder rewrite(String source) {
    return new Builder(source);
  }

  /** The rewritten text. */
  public String text() {
    return text;
  }

  /**
   * Where a span of the rewritten text came from. It takes in the whole of each replacement that it
   * overlaps, and nothing that was deleted at its edges.
   */
  public Span toSource(Span target) {
    return map(target, true);
  }

  /** What became of a span of the source. It is empty if all of the span was deleted. */
  public Span fromSource(Span source) {
    return map(source, false);
  }

  private Span map(Span span, boolean back) {
    int begin = offset(span.begin(), false, back);
    return new Span(begin, Math.max(begin, offset(span.end(), true, back)));
  }

  private int offset(int offset, boolean isEnd, boolean back) {
    ToIntFunction<Edit> start = edit -> (back ? edit.target() : edit.source()).begin();
    int low = 0;
    int high = edits.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (start.applyAsInt(edits.get(middle)) < (isEnd ? offset : offset + 1)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low == 0) {
      return offset;
    }
    Edit edit = edits.get(low - 1);
    Span from = back ? edit.target() : edit.source();
    Span to = back ? edit.source() : edit.target();
    if (offset >= from.end()) {
      return to.end() + offset - from.end();
    }
    return isEnd ? to.end() : to.begin();
  }

  /** Collects replacements from left to right. */
  public static final class Builder {
    private final String source;
    private final StringBuilder text = new StringBuilder();
    private final List<Edit> edits = new ArrayList<>();
    private int copied;

    private Builder(String source) {
      this.source = source;
    }

    /** Replaces a range of the source that lies after all earlier ones. */
    public void replace(int begin, int end, String replacement) {
      if (begin < copied || end < begin) {
        throw new IllegalArgumentException(
            "The range %d to %d is not after offset %d.".formatted(begin, end, copied));
      }
      text.append(source, copied, begin);
      int target = text.length();
      text.append(replacement);
      edits.add(new Edit(new Span(begin, end), new Span(target, text.length())));
      copied = end;
    }

    /** The rewritten text with its map. */
    public OffsetMap build() {
      return new OffsetMap(text + source.substring(copied), List.copyOf(edits));
    }
  }
}
