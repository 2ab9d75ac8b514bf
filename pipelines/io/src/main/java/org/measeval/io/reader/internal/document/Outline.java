package org.measeval.io.reader.internal.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/** Where each part of a text came from. A setting holds from its offset to the next of its kind. */
public final class Outline {
  private final NavigableMap<Integer, Origin> origins = new TreeMap<>();
  private final NavigableMap<Integer, Integer> pages = new TreeMap<>();
  private final NavigableMap<Integer, String> sections = new TreeMap<>();
  private final NavigableMap<Integer, Zone> zones = new TreeMap<>();

  /**
   * A stretch of text with one location.
   *
   * @param span the stretch
   * @param file its file, where that is not the document's own
   * @param line the line on which it begins, or 0
   * @param page its page, or 0
   * @param section the heading above it
   * @param zone its kind
   */
  public record Region(
      Span span,
      @Nullable String file,
      int line,
      int page,
      @Nullable String section,
      @Nullable Zone zone) {}

  private record Origin(@Nullable String file, int line) {}

  /** From this offset, the text follows a file from one of its lines; 0 stands for no line. */
  public void origin(int offset, @Nullable String file, int line) {
    origins.put(offset, new Origin(file, line));
  }

  /** From this offset, the text is on a page. */
  public void page(int offset, int page) {
    pages.put(offset, page);
  }

  /** From this offset, the text is under a heading; an empty one stands for none. */
  public void section(int offset, String heading) {
    sections.put(offset, heading);
  }

  /** From this offset, the text is of a kind. */
  public void zone(int offset, Zone zone) {
    zones.put(offset, zone);
  }

  /** Regions that cover the text without overlap. */
  public List<Region> regions(String text) {
    NavigableSet<Integer> cuts = new TreeSet<>(List.of(0));
    for (var settings : List.of(origins, pages, sections, zones)) {
      addChanges(settings, cuts);
    }
    // The same line of the same file may come twice in a row, so every origin starts a region.
    cuts.addAll(origins.keySet());
    cuts.tailSet(text.length()).clear();
    List<Region> regions = new ArrayList<>();
    Origin origin = new Origin(null, 0);
    for (int begin : cuts) {
      Integer next = cuts.higher(begin);
      Span span = new Span(begin, next == null ? text.length() : next);
      origin = origins.getOrDefault(begin, origin);
      Integer page = at(pages, begin);
      String section = at(sections, begin);
      regions.add(
          new Region(
              span,
              origin.file(),
              origin.line(),
              page == null ? 0 : page,
              section == null || section.isEmpty() ? null : section,
              at(zones, begin)));
      if (origin.line() > 0) {
        origin = new Origin(origin.file(), origin.line() + lineBreaks(text, span));
      }
    }
    return regions;
  }

  /** The number of line breaks that end in a span, where CRLF is one. */
  public static int lineBreaks(String text, Span span) {
    int count = 0;
    for (int i = span.begin(); i < span.end(); i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        count++;
      }
    }
    return count;
  }

  private static void addChanges(NavigableMap<Integer, ?> settings, NavigableSet<Integer> cuts) {
    Object previous = null;
    for (Map.Entry<Integer, ?> setting : settings.entrySet()) {
      if (!setting.getValue().equals(previous)) {
        cuts.add(setting.getKey());
      }
      previous = setting.getValue();
    }
  }

  private static <T> @Nullable T at(NavigableMap<Integer, T> settings, int offset) {
    Map.Entry<Integer, T> setting = settings.floorEntry(offset);
    return setting == null ? null : setting.getValue();
  }
}
