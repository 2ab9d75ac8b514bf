package org.measeval.io.writer.internal;

import java.util.List;

/**
 * One document in one format, not yet written.
 *
 * @param files the files that it has to itself, the main one first
 * @param parts its share of the files that gather all documents, for {@link Output#append}
 */
public record Rendering(List<File> files, List<String> parts) {

  static Rendering ofFiles(File... files) {
    return new Rendering(List.of(files), List.of());
  }

  static Rendering ofParts(String... parts) {
    return new Rendering(List.of(), List.of(parts));
  }

  /**
   * A text file.
   *
   * @param name its path within the output folder
   * @param content its text
   */
  public record File(String name, String content) {}
}
