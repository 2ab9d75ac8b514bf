package org.measeval.io.reader.internal.text;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.latex.Macros;
import org.measeval.engines.internal.latex.OffsetMap;
import org.measeval.engines.internal.text.Whitespace;
import org.measeval.io.reader.internal.document.Document;
import org.measeval.io.reader.internal.document.Layout;
import org.measeval.io.reader.internal.document.Limit;
import org.measeval.io.reader.internal.document.Outline;
import org.measeval.io.reader.internal.text.LatexAssembler.Chunk;

/**
 * Reads LaTeX. A paper in one file keeps its own characters, so that offsets index the file. A
 * paper in several has no such file, and so its parts are joined and its macros expanded.
 */
public final class LatexReader {
  private LatexReader() {}

  /**
   * Reads a paper.
   *
   * @param source the text of its root file
   * @param file that file, or null if there is no folder to look for parts in
   * @param encoding the encoding of the parts, or null to detect it
   */
  public static Document read(String source, @Nullable Path file, @Nullable Charset encoding)
      throws IOException {
    Layout layout = new Layout();
    LatexAssembler assembler = new LatexAssembler(file, encoding, layout);
    String text = assembler.assemble(source);
    Macros macros = Macros.collect(text);
    layout.outline().origin(0, null, 1);
    if (!assembler.parts().isEmpty()) {
      Macros.Expansion expansion = macros.expandWithOffsets(text);
      Limit.CHARACTERS.check(expansion.map().text().length());
      for (String name : expansion.refused()) {
        layout.warn("Left \\" + name + " unexpanded: it calls itself or grows beyond the limit.");
      }
      markOrigins(text, assembler.chunks(), expansion.map(), layout.outline());
      text = expansion.map().text();
    }
    new LatexOutline(text, macros, layout).mark();
    return new Document(text, Document.LATEX, layout);
  }

  /** The real paths of the files that a root file includes, directly or not. */
  public static Set<Path> partsOf(String source, Path file) throws IOException {
    LatexAssembler assembler = new LatexAssembler(file, null, new Layout());
    assembler.assemble(source);
    return assembler.parts();
  }

  /** Notes file and line where each chunk begins, and where a macro has swallowed a line break. */
  private static void markOrigins(
      String joined, List<Chunk> chunks, OffsetMap expanded, Outline outline) {
    for (Chunk chunk : chunks) {
      int line = chunk.line();
      int previous = -1;
      int at = chunk.span().begin();
      while (at < chunk.span().end()) {
        int target = expanded.fromSource(new Span(at, at)).begin();
        if (previous < 0 || Outline.lineBreaks(expanded.text(), new Span(previous, target)) != 1) {
          outline.origin(target, chunk.file().toString(), line);
        }
        previous = target;
        line++;
        at = Whitespace.endOfLine(joined, at);
        at += joined.startsWith("\r\n", at) ? 2 : 1;
      }
    }
  }
}
