package org.measeval.io.reader.internal.markup;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.measeval.io.reader.internal.document.Conventions;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Layout.Reason;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.ProseWriter;
import org.measeval.io.reader.internal.document.Script;
import org.measeval.io.reader.internal.document.Zone;

/** Writes a tree of elements as prose, by their roles. The tree's depth has been checked. */
final class ElementWalker {
  private final Vocabulary vocabulary;
  private final ProseWriter prose;
  private final Deque<Element> floats = new ArrayDeque<>();
  private String section = "";
  private Zone zone = Zone.BODY;
  private boolean titleSeen;
  private int unreadFormulas;

  /** Whether a heading has opened the references, which last until the next heading. */
  private boolean inReferences;

  /** Whether an element, not merely a heading, set the zone, so that no heading ends it. */
  private boolean zoneIsMarked;

  ElementWalker(Vocabulary vocabulary, ProseWriter prose) {
    this.vocabulary = vocabulary;
    this.prose = prose;
  }

  void write(List<Element> parts) throws IOException {
    moveTo("", Zone.BODY);
    for (Element part : parts) {
      visit(part);
      endBlock();
    }
    if (unreadFormulas > 0) {
      prose
          .layout()
          .warn("Skipped " + Layout.count(unreadFormulas, "formula") + " given only as images.");
    }
  }

  private void visit(Element element) throws IOException {
    Limit.checkTime();
    Role role = vocabulary.roleOf(element);
    if (inReferences && !isStructural(role)) {
      return;
    }
    switch (role) {
      case INLINE -> children(element);
      case BLOCK -> block(element);
      case LINE_BREAK -> {
        prose.append(" ");
        children(element);
      }
      case SECTION -> scope(element, section, zone);
      case HEADING -> heading(element);
      case TITLE -> title(element);
      case ABSTRACT -> markedScope(element, "Abstract", Zone.ABSTRACT);
      case CAPTION -> markedScope(element, section, Zone.CAPTION);
      case FLOAT -> floats.add(element);
      case LABEL -> prose.appendSkipped(element.text() + " ", Reason.MARKUP);
      case TABLE -> table(element);
      case SUPERSCRIPT -> superscript(element);
      case SUBSCRIPT -> prose.append(Script.SUB, flatten(element));
      case CITATION -> citation(element);
      case VERBATIM -> prose.appendSkipped(" " + element.text() + " ", Reason.VERBATIM);
      case INLINE_FORMULA -> formula(element, false);
      case DISPLAY_FORMULA -> formula(element, true);
      case IGNORED -> {}
    }
  }

  /** The roles that may hold, or be, the end of the references. */
  private static boolean isStructural(Role role) {
    return List.of(Role.INLINE, Role.BLOCK, Role.SECTION, Role.HEADING, Role.TITLE).contains(role);
  }

  private void children(Element element) throws IOException {
    for (Node child : element.childNodes()) {
      if (child instanceof Element inner) {
        visit(inner);
      } else if (child instanceof TextNode text && !inReferences) {
        prose.append(text.getWholeText());
      }
    }
  }

  private void block(Element element) throws IOException {
    // A display formula stays with its lead-in and with the "where" that follows it.
    if (!continuesFormula(element)) {
      endBlock();
    }
    prose.append(" ");
    children(element);
    Element next = element.nextElementSibling();
    if (next == null || vocabulary.roleOf(next) != Role.DISPLAY_FORMULA) {
      endBlock();
    }
  }

  private boolean continuesFormula(Element element) {
    Element previous = element.previousElementSibling();
    return previous != null
        && vocabulary.roleOf(previous) == Role.DISPLAY_FORMULA
        && element.text().matches("(?s)\\p{Ll}.*");
  }

  private void endBlock() throws IOException {
    prose.endParagraph();
    List<Element> waiting = List.copyOf(floats);
    floats.clear();
    for (Element element : waiting) {
      markedScope(element, section, zone);
    }
  }

  private void scope(Element element, String innerSection, Zone innerZone) throws IOException {
    endBlock();
    String outerSection = section;
    Zone outerZone = zone;
    boolean outerReferences = inReferences;
    moveTo(innerSection, innerZone);
    children(element);
    endBlock();
    inReferences &= outerReferences;
    moveTo(outerSection, outerZone);
  }

  private void markedScope(Element element, String innerSection, Zone innerZone)
      throws IOException {
    endBlock();
    boolean outer = zoneIsMarked;
    zoneIsMarked = true;
    scope(element, innerSection, innerZone);
    zoneIsMarked = outer;
  }

  private void title(Element element) throws IOException {
    if (titleSeen || Conventions.opensReferences(element.text())) {
      heading(element);
      return;
    }
    titleSeen = true;
    endBlock();
    moveTo("", Zone.TITLE);
    children(element);
    prose.layout().offerTitle(prose.endParagraph());
    moveTo("", Zone.BODY);
  }

  private void heading(Element element) throws IOException {
    // A section's number precedes its heading, and joins it.
    Element previous = element.previousElementSibling();
    if (previous == null || vocabulary.roleOf(previous) != Role.LABEL) {
      endBlock();
    }
    inReferences = Conventions.opensReferences(element.text());
    int begin = prose.offset();
    children(element);
    section = prose.endParagraph();
    zone = zoneIsMarked ? zone : Zone.under(section);
    prose.layout().outline().section(begin, section);
    prose.layout().outline().zone(begin, zone);
  }

  private void table(Element table) throws IOException {
    prose.layout().countTable();
    prose.append(" ");
    for (Element child : table.children()) {
      if (vocabulary.roleOf(child) == Role.CAPTION) {
        visit(child);
      }
    }
  }

  private void superscript(Element element) {
    if (holds(element, Role.CITATION)) {
      prose.appendRaisedCitation(element.text());
    } else {
      prose.append(Script.SUPER, flatten(element));
    }
  }

  private void citation(Element element) {
    if (holds(element, Role.SUPERSCRIPT)) {
      prose.appendRaisedCitation(element.text());
    } else {
      prose.appendCitation(element.wholeText());
    }
  }

  private boolean holds(Element element, Role role) {
    return element.stream().anyMatch(inner -> vocabulary.roleOf(inner) == role);
  }

  /** The text of a script, in which further scripts survive. */
  private String flatten(Element element) {
    StringBuilder text = new StringBuilder();
    for (Node child : element.childNodes()) {
      if (child instanceof TextNode leaf) {
        text.append(leaf.getWholeText());
      } else if (child instanceof Element inner) {
        text.append(
            switch (vocabulary.roleOf(inner)) {
              case IGNORED -> "";
              case SUPERSCRIPT -> Script.SUPER.spell(flatten(inner));
              case SUBSCRIPT -> Script.SUB.spell(flatten(inner));
              default -> flatten(inner);
            });
      }
    }
    return text.toString();
  }

  private void formula(Element element, boolean display) throws IOException {
    String tex = Formulas.texOf(element);
    String gap = display ? " " : "";
    prose.append(gap);
    if (tex != null && !tex.isBlank()) {
      String delimiter = display ? "$$" : "$";
      prose.append(delimiter + tex + delimiter);
    } else if (element.stream().allMatch(e -> e.ownText().isBlank() || e.nameIs("label"))) {
      unreadFormulas++;
      prose.appendSkipped("[formula]", Reason.FORMULA);
    } else {
      children(element);
    }
    prose.append(gap);
  }

  private void moveTo(String newSection, Zone newZone) {
    section = newSection;
    zone = newZone;
    prose.layout().outline().section(prose.offset(), section);
    prose.layout().outline().zone(prose.offset(), zone);
  }
}
