package org.measeval.engines.internal;

/**
 * A half-open range of positions: UTF-16 offsets, unless its user says otherwise.
 *
 * @param begin the first position
 * @param end the position after the last
 */
public record Span(int begin, int end) implements Comparable<Span> {

  /** The number of positions. */
  public int length() {
    return end - begin;
  }

  /** Whether the two spans share a position. */
  public boolean overlaps(Span other) {
    return begin < other.end && other.begin < end;
  }

  /** Whether the other span lies wholly within this one. */
  public boolean contains(Span other) {
    return begin <= other.begin && other.end <= end;
  }

  /** The part of the text that this span covers. */
  public String in(String text) {
    return text.substring(begin, end);
  }

  @Override
  public int compareTo(Span other) {
    return begin != other.begin
        ? Integer.compare(begin, other.begin)
        : Integer.compare(end, other.end);
  }
}
