package org.measeval.io.reader.internal.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.measeval.io.reader.internal.document.Layout;

/** TEI, as GROBID and Pub2TEI write it. */
final class Tei implements Vocabulary {
  private static final Map<String, Role> ROLES =
      Vocabulary.byName(
          Map.of(
              Role.IGNORED, "listbibl biblstruct fw facsimile graphic titlepage del",
              Role.BLOCK, "p ab item l text front body back",
              Role.LINE_BREAK, "lb s",
              Role.ABSTRACT, "abstract",
              Role.FLOAT, "figure note",
              Role.CAPTION, "figdesc",
              Role.LABEL, "label",
              Role.CITATION, "bibl",
              Role.VERBATIM, "eg egxml code",
              Role.INLINE_FORMULA, "math"));

  @Override
  public List<Element> open(Element document, Layout layout) {
    layout.offerDoi(document.select("teiHeader idno[type=doi]").text());
    List<Element> parts = new ArrayList<>(document.select("titleStmt > title:first-of-type"));
    parts.addAll(document.select("profileDesc > abstract"));
    parts.addAll(document.select("TEI > text"));
    return parts;
  }

  @Override
  public Role roleOf(Element element) {
    String name = Vocabulary.nameOf(element);
    String parent = Vocabulary.parentOf(element);
    String type = element.attr("type");
    return switch (name) {
      case "title" -> parent.equals("titlestmt") ? Role.TITLE : Role.INLINE;
      case "head" -> parent.startsWith("div") ? Role.HEADING : Role.CAPTION;
      case "table" -> Role.TABLE;
      case "div", "div1", "div2", "div3" ->
          switch (type) {
            case "references", "bibliography", "acknowledgement", "funding" -> Role.IGNORED;
            case "abstract" -> Role.ABSTRACT;
            default -> Role.SECTION;
          };
      case "ref" ->
          switch (type) {
            case "bibr", "bibl" -> Role.CITATION;
            case "foot" -> Role.IGNORED;
            default -> Role.INLINE;
          };
      case "hi" -> scriptOf(element.attr("rend") + " " + element.attr("rendition"));
      case "formula" ->
          element.attr("rend").equals("display") || !parent.matches("p|s|item|head|figdesc")
              ? Role.DISPLAY_FORMULA
              : Role.INLINE_FORMULA;
      default -> ROLES.getOrDefault(name, Role.INLINE);
    };
  }

  private static Role scriptOf(String rendition) {
    if (rendition.contains("sup")) {
      return Role.SUPERSCRIPT;
    }
    return rendition.contains("sub") ? Role.SUBSCRIPT : Role.INLINE;
  }
}
