package org.measeval.io.corpus.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * One paragraph of a Symlink file.
 *
 * @param id its key in the file
 * @param text the paragraph
 * @param entities the labelled spans
 * @param relations the links between them
 * @param source the paragraph as it was read, whose other keys are written back; not to be changed
 */
public record SymlinkParagraph(
    String id, String text, List<Entity> entities, List<Relation> relations, ObjectNode source) {

  /** Copies the lists. */
  public SymlinkParagraph {
    entities = List.copyOf(entities);
    relations = List.copyOf(relations);
  }

  /** The field of research, such as {@code cs.ai}; empty if the file names none. */
  public String topic() {
    return source.path("topic").asText("");
  }

  /** The paper that the paragraph is from; empty if the file names none. */
  public String document() {
    return source.path("document").asText("");
  }

  /** The same paragraph with other labels. */
  public SymlinkParagraph withLabels(List<Entity> newEntities, List<Relation> newRelations) {
    return new SymlinkParagraph(id, text, newEntities, newRelations, source);
  }

  /**
   * A symbol or a description.
   *
   * @param id the name that the file's relations know it by
   * @param label one of {@link #LABELS}
   * @param start the first code point
   * @param end the code point after the last
   */
  public record Entity(String id, String label, int start, int end) {
    public static final String SYMBOL = "SYMBOL";
    public static final String PRIMARY = "PRIMARY";
    public static final List<String> LABELS = List.of(SYMBOL, PRIMARY, "ORDERED");
  }

  /**
   * A directed link.
   *
   * @param label one of {@link #LABELS}
   * @param from the file's {@code arg0}
   * @param to the file's {@code arg1}
   */
  public record Relation(String label, Entity from, Entity to) {
    public static final String DIRECT = "Direct";
    public static final List<String> LABELS =
        List.of(DIRECT, "Count", "Corefer-Symbol", "Corefer-Description");
  }
}
