package org.measeval.io.reader.internal.markup;

import static java.util.Map.entry;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.measeval.io.reader.internal.document.Layout;

/** HTML, with the class names that publishers' pages, LaTeXML and pandoc have in common. */
final class Html implements Vocabulary {
  private static final Map<String, Role> ROLES =
      Vocabulary.byName(
          Map.ofEntries(
              entry(
                  Role.IGNORED,
                  """
                  head style noscript template nav footer button select textarea svg iframe object
                  dialog del mjx-math
                  """),
              entry(
                  Role.BLOCK,
                  "p div li dl dt ul ol blockquote header main body tr td th hr center details"),
              entry(Role.LINE_BREAK, "br dd"),
              entry(Role.SECTION, "section article"),
              entry(Role.HEADING, "h2 h3 h4 h5 h6"),
              entry(Role.FLOAT, "figure aside"),
              entry(Role.CAPTION, "figcaption caption"),
              entry(Role.SUPERSCRIPT, "sup"),
              entry(Role.SUBSCRIPT, "sub"),
              entry(Role.VERBATIM, "pre")));

  /** Roles by a whole class name, id or ARIA role. */
  private static final Map<String, Role> MARKED =
      Vocabulary.byName(
          Map.of(
              Role.IGNORED,
              """
              references ref-list reflist refs bibliography ltx_bibliography doc-bibliography
              c-article-references navigation banner contentinfo sr-only visually-hidden
              u-visually-hidden katex-html mathjax mathjax_preview ltx_authors ltx_note_mark
              ltx_tag_note doc-noteref
              """,
              Role.ABSTRACT,
              "abstract ltx_abstract doc-abstract abstracts",
              Role.FLOAT,
              "ltx_note",
              Role.CAPTION,
              "caption",
              Role.LABEL,
              "ltx_tag",
              Role.CITATION,
              "citation ltx_cite bibr xref-bibr ref-tip doc-biblioref",
              Role.DISPLAY_FORMULA,
              "ltx_equation ltx_equationgroup disp-formula"));

  private static final Pattern REFERENCE_LINK =
      Pattern.compile("(?i)#(?:ref|bib|cit|b\\d|r\\d|cr\\d|[^#]{0,40}[._-](?:ref|bib)\\d)");

  @Override
  public List<Element> open(Element document, Layout layout) {
    layout.offerDoi(meta(document, "citation_doi") + " " + meta(document, "dc.identifier"));
    layout.offerTitle(meta(document, "citation_title"));
    if (document.selectFirst("h1") == null) {
      layout.offerTitle(document.select("head > title").text());
    }
    // The page around the paper is left out where the paper is marked, and is most of the prose.
    int prose = document.select("p").text().length();
    for (String query : List.of("article", "main, [role=main]")) {
      Element paper = document.selectFirst(query);
      if (paper != null && 3L * paper.select("p").text().length() > 2L * prose) {
        return List.of(paper);
      }
    }
    return List.of(document);
  }

  @Override
  public Role roleOf(Element element) {
    String name = Vocabulary.nameOf(element);
    String style = element.attr("style").replace(" ", "").toLowerCase(Locale.ROOT);
    Role named = ROLES.getOrDefault(name, Role.INLINE);
    if (element.hasAttr("hidden") || style.contains("display:none") || named == Role.IGNORED) {
      return Role.IGNORED;
    }
    if (name.equals("script")) {
      return element.attr("type").startsWith("math/tex") ? formula(element) : Role.IGNORED;
    }
    if (named != Role.HEADING && !name.equals("body") && !name.equals("html")) {
      String marks = element.className() + " " + element.id() + " " + element.attr("role");
      for (String mark : marks.toLowerCase(Locale.ROOT).split("\\s+", -1)) {
        Role marked = MARKED.get(mark);
        // A link to the abstract is not the abstract.
        if (marked != null && (marked != Role.ABSTRACT || named != Role.INLINE)) {
          return marked;
        }
      }
    }
    if (style.contains("vertical-align:super") || element.hasClass("sup")) {
      return Role.SUPERSCRIPT;
    }
    if (style.contains("vertical-align:sub") || element.hasClass("sub")) {
      return Role.SUBSCRIPT;
    }
    return switch (name) {
      case "h1" -> Role.TITLE;
      case "math" -> formula(element);
      case "table" -> isLayout(element) ? Role.BLOCK : Role.TABLE;
      case "a" -> REFERENCE_LINK.matcher(element.attr("href")).find() ? Role.CITATION : named;
      default -> named;
    };
  }

  private static Role formula(Element element) {
    boolean display =
        element.attr("display").equals("block") || element.attr("type").contains("display");
    return display ? Role.DISPLAY_FORMULA : Role.INLINE_FORMULA;
  }

  /** Old pages put the whole paper into a table. */
  private static boolean isLayout(Element table) {
    return table.attr("role").equals("presentation") || table.selectFirst("h1, h2, h3") != null;
  }

  private static String meta(Element document, String name) {
    return document.select("meta[name=" + name + "]").attr("content");
  }
}
