package org.measeval.engines.internal.unit;

import org.measeval.engines.internal.Span;

/**
 * A unit in a text.
 *
 * @param span where it is written
 * @param meaning what it stands for there
 */
public record WrittenUnit(Span span, UnitMeaning meaning) {

  /** The UCUM code, or the empty string if there is none. */
  public String code() {
    return meaning.code();
  }

  /** Whether values in this unit can be given in another. */
  public boolean convertsTo(WrittenUnit other) {
    if (meaning.equals(other.meaning)) {
      return true;
    }
    SiScale own = meaning.scale();
    SiScale others = other.meaning.scale();
    return own != null && others != null && own.convertsTo(others);
  }
}
