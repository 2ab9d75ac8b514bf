package org.measeval.engines.internal.symbol.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The relations, in the order of the linker's outputs. */
public enum Relation {
  DIRECT("Direct"),
  COUNT("Count"),
  COREFER_SYMBOL("Corefer-Symbol"),
  COREFER_DESCRIPTION("Corefer-Description");

  private final String label;

  Relation(String label) {
    this.label = label;
  }

  /** The labels of all relations, in order. */
  public static List<String> labels() {
    return Arrays.stream(values()).map(Relation::label).toList();
  }

  /** The relation with this label, or null if there is none. */
  public static @Nullable Relation of(@Nullable String label) {
    return Arrays.stream(values()).filter(it -> it.label.equals(label)).findAny().orElse(null);
  }

  /** Its name in Symlink and in the CAS. */
  public String label() {
    return label;
  }

  /** Whether it leads from a description to a symbol. */
  public boolean defines() {
    return this == DIRECT || this == COUNT;
  }

  /** Whether it starts at a symbol, and not at a description. */
  public boolean startsAtSymbol() {
    return this == COREFER_SYMBOL;
  }

  /** Whether it ends at a symbol, and not at a description. */
  public boolean endsAtSymbol() {
    return this != COREFER_DESCRIPTION;
  }
}
