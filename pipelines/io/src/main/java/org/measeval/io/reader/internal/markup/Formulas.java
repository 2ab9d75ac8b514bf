package org.measeval.io.reader.internal.markup;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the TeX of a formula, or writes it from presentation MathML. */
final class Formulas {
  private static final Map<String, String> ACCENTS =
      Map.of(
          "^", "hat", "ˆ", "hat", "~", "tilde", "˜", "tilde", "¯", "bar", "‾", "bar", "→", "vec",
          "˙", "dot", "¨", "ddot");
  private static final Map<String, String> FONTS =
      Map.of(
          "bold", "mathbf",
          "bold-italic", "boldsymbol",
          "script", "mathcal",
          "double-struck", "mathbb",
          "fraktur", "mathfrak");
  private static final List<List<String>> WRAPPERS =
      List.of(
          List.of("\\begin{document}", "\\end{document}"),
          List.of("$$", "$$"),
          List.of("$", "$"),
          List.of("\\[", "\\]"),
          List.of("\\(", "\\)"));

  private Formulas() {}

  /** The formula without delimiters, or null if the element holds neither TeX nor MathML. */
  static @Nullable String texOf(Element formula) {
    if (formula.nameIs("script")) {
      return unwrap(formula.data());
    }
    for (Element element : formula.getAllElements()) {
      String notation = element.attr("encoding") + element.attr("notation");
      if (element.nameIs("tex-math") || notation.matches("(?i)(application/x-)?(la)?tex")) {
        return unwrap(element.wholeText());
      }
    }
    List<String> parts =
        formula.stream()
            .filter(element -> Vocabulary.nameOf(element).equals("math"))
            .map(
                math ->
                    math.hasAttr("alttext") && math.hasClass("ltx_Math")
                        ? unwrap(math.attr("alttext"))
                        : convert(math))
            .toList();
    return parts.isEmpty() ? null : String.join(" ", parts).strip();
  }

  /** Publishers wrap a formula in delimiters, and often in a whole document. */
  private static String unwrap(String source) {
    String tex = source.replaceAll("(?<!\\\\)%[^\\r\\n]*[\\r\\n]", "").strip();
    tex = tex.substring(Math.max(0, tex.indexOf("\\begin{document}")));
    for (List<String> wrapper : WRAPPERS) {
      int begin = wrapper.get(0).length();
      int end = tex.length() - wrapper.get(1).length();
      if (begin <= end && tex.startsWith(wrapper.get(0)) && tex.endsWith(wrapper.get(1))) {
        tex = tex.substring(begin, end).strip();
      }
    }
    return tex;
  }

  private static String convert(Element element) {
    String name = Vocabulary.nameOf(element);
    if (element.childrenSize() == 0) {
      return token(name, element);
    }
    List<String> parts = element.children().stream().map(Formulas::convert).toList();
    String first = parts.get(0);
    String second = parts.size() > 1 ? parts.get(1) : "";
    String third = parts.size() > 2 ? parts.get(2) : "";
    return switch (name) {
      case "msup" -> first + "^{" + second + "}";
      case "msub", "munder" -> first + "_{" + second + "}";
      case "msubsup", "munderover" -> first + "_{" + second + "}^{" + third + "}";
      case "mover" -> {
        String accent = ACCENTS.get(second);
        yield accent == null ? first + "^{" + second + "}" : "\\" + accent + "{" + first + "}";
      }
      case "mmultiscripts" -> scripts(element, parts);
      case "mfrac" -> "\\frac{" + first + "}{" + second + "}";
      case "msqrt" -> "\\sqrt{" + String.join("", parts) + "}";
      case "mroot" -> "\\sqrt[" + second + "]{" + first + "}";
      case "mfenced" ->
          fence(element, "open", "(")
              + String.join(fence(element, "separators", ","), parts)
              + fence(element, "close", ")");
      case "mtable" -> String.join(" \\\\ ", parts);
      case "mtr" -> String.join(" \\quad ", parts);
      case "semantics", "maction" -> first;
      case "mphantom" -> "";
      default -> String.join("", parts);
    };
  }

  /** The base comes first, then pairs of scripts, then a marker and the pairs that precede it. */
  private static String scripts(Element element, List<String> parts) {
    StringBuilder before = new StringBuilder();
    StringBuilder after = new StringBuilder();
    StringBuilder side = after;
    int position = 0;
    for (int i = 1; i < parts.size(); i++) {
      if (Vocabulary.nameOf(element.child(i)).equals("mprescripts")) {
        side = before.append("{}");
      } else if (position++ % 2 == 0) {
        side.append(parts.get(i).isEmpty() ? "" : "_{" + parts.get(i) + "}");
      } else {
        side.append(parts.get(i).isEmpty() ? "" : "^{" + parts.get(i) + "}");
      }
    }
    return before + parts.get(0) + after;
  }

  private static String token(String name, Element element) {
    String text = escape(element.text());
    String font = FONTS.get(element.attr("mathvariant"));
    if (text.isBlank()) {
      return name.equals("mspace") || name.equals("mtext") || name.equals("mo") ? "\\," : "";
    }
    if (font != null && !name.equals("mn")) {
      return "\\" + font + "{" + text + "}";
    }
    if (name.equals("mtext")) {
      return "\\text{" + escape(element.wholeText()) + "}";
    }
    boolean upright = text.matches("\\p{L}{2,}") || element.attr("mathvariant").equals("normal");
    return upright && name.equals("mi") ? "\\mathrm{" + text + "}" : text;
  }

  private static String fence(Element element, String attribute, String fallback) {
    return element.hasAttr(attribute) ? escape(element.attr(attribute)) : fallback;
  }

  private static String escape(String text) {
    return text.codePoints()
        .mapToObj(c -> ("{}%$&#_".indexOf(c) >= 0 ? "\\" : "") + Character.toString(c))
        .collect(Collectors.joining());
  }
}
