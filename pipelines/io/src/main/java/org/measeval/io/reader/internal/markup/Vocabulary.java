package org.measeval.io.reader.internal.markup;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.measeval.io.reader.internal.document.Layout;

/** The element names of one format. */
interface Vocabulary {

  /** Notes DOI and title, and returns the elements that hold the prose, in reading order. */
  List<Element> open(Element document, Layout layout);

  /** What an element means. */
  Role roleOf(Element element);

  /** An element's name, in lower case and less its namespace prefix. */
  static String nameOf(Element element) {
    String name = element.normalName();
    return name.substring(name.indexOf(':') + 1);
  }

  /** The name of an element's parent, or an empty string. */
  static String parentOf(Element element) {
    Element parent = element.parent();
    return parent == null ? "" : nameOf(parent);
  }

  /** Inverts a table from each role to the names that have it, parted by white space. */
  static Map<String, Role> byName(Map<Role, String> names) {
    Map<String, Role> roles = new HashMap<>();
    names.forEach(
        (role, list) -> List.of(list.strip().split("\\s+", -1)).forEach(n -> roles.put(n, role)));
    return Map.copyOf(roles);
  }
}
