package org.measeval.engines.internal.symbol.model;

import org.measeval.engines.internal.Span;

/** A candidate that the ranker kept, with all that the linker needs to know about it. */
public final class RankedSpan {
  private final Span span;
  private final float[] vector;

  /** Takes over the vector, which must be one that the ranker made. */
  public RankedSpan(Span span, float[] vector) {
    this.span = span;
    this.vector = vector;
  }

  /** Where it is in the text. */
  public Span span() {
    return span;
  }

  /** Its columns, its score and its learned representation. The array is not a copy. */
  public float[] vector() {
    return vector;
  }

  /** The probability that it takes part in a relation. */
  public double probability() {
    return 1 / (1 + Math.exp(-vector[CandidateTable.WIDTH]));
  }

  /** Whether it is a symbol that fills its formula, or the left side of it. */
  boolean isWholeSide() {
    int place = column(Column.PLACE);
    return place == CandidateTable.Place.WHOLE.id() || place == CandidateTable.Place.LEFT_SIDE.id();
  }

  /** How many symbols stand in a list with it, itself included. */
  int listSize() {
    return column(Column.LIST_SIZE);
  }

  /** Whether two candidates of one window print the same. */
  boolean hasFormOf(RankedSpan other) {
    return column(Column.FORM) == other.column(Column.FORM);
  }

  /** Whether the two could be one mention with other edges. An index is not its letter. */
  boolean rivals(RankedSpan other) {
    return span.overlaps(other.span) && column(Column.DEPTH) == other.column(Column.DEPTH);
  }

  private int column(Column column) {
    return (int) vector[column.index()];
  }
}
