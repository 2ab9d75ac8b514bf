package org.measeval.io.reader.internal.markup;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.measeval.io.reader.internal.document.Layout;

/** JATS and its NLM forerunners, as PubMed Central and most publishers deliver articles. */
final class Jats implements Vocabulary {
  private static final Map<String, Role> ROLES =
      Vocabulary.byName(
          Map.ofEntries(
              entry(
                  Role.IGNORED,
                  """
                  ref-list ack fn-group object-id alt-text long-desc permissions attrib kwd-group
                  table-wrap-foot author-notes contrib-group sec-meta bio notes index-term
                  """),
              entry(Role.BLOCK, "p list-item def-item disp-quote statement body back verse-line"),
              entry(Role.LINE_BREAK, "break def"),
              entry(Role.SECTION, "sec app glossary floats-group floats-wrap"),
              entry(Role.ABSTRACT, "abstract"),
              entry(Role.FLOAT, "fig fig-group table-wrap supplementary-material boxed-text fn"),
              entry(Role.CAPTION, "caption"),
              entry(Role.LABEL, "label"),
              entry(Role.TABLE, "table array"),
              entry(Role.SUPERSCRIPT, "sup"),
              entry(Role.SUBSCRIPT, "sub"),
              entry(Role.CITATION, "mixed-citation element-citation citation"),
              entry(Role.VERBATIM, "code preformat"),
              entry(Role.INLINE_FORMULA, "inline-formula math tex-math"),
              entry(Role.DISPLAY_FORMULA, "disp-formula")));

  @Override
  public List<Element> open(Element document, Layout layout) {
    // Sub-articles are reviews and replies, with a front and a body of their own.
    document.select("sub-article, response").remove();
    layout.offerDoi(document.select("article-meta > article-id[pub-id-type=doi]").text());
    document.select("table-wrap:not(:has(table, *|table))").forEach(image -> layout.countTable());
    if (document.selectFirst("article > body") == null) {
      layout.warn("The file has no body, so only its title and abstract were read.");
    }
    List<Element> parts = new ArrayList<>(document.select("title-group > article-title"));
    parts.addAll(document.select("article-meta > abstract"));
    parts.addAll(document.select("article > :is(body, back, floats-group, floats-wrap)"));
    return parts;
  }

  @Override
  public Role roleOf(Element element) {
    String name = Vocabulary.nameOf(element);
    String parent = Vocabulary.parentOf(element);
    return switch (name) {
      case "article-title" -> parent.equals("title-group") ? Role.TITLE : Role.INLINE;
      case "title" -> ROLES.get(parent) == Role.SECTION ? Role.HEADING : Role.BLOCK;
      case "xref" ->
          switch (element.attr("ref-type")) {
            case "bibr", "ref" -> Role.CITATION;
            case "fn", "table-fn", "aff", "author-notes" -> Role.IGNORED;
            default -> Role.INLINE;
          };
      default -> ROLES.getOrDefault(name, Role.INLINE);
    };
  }
}
