package org.measeval.io.reader.internal.pdf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.measeval.io.reader.internal.document.Layout.Reason;
import org.measeval.io.reader.internal.document.Outline;
import org.measeval.io.reader.internal.document.ProseWriter;
import org.measeval.io.reader.internal.document.Zone;
import org.measeval.io.reader.internal.pdf.BlockClassifier.Kind;
import org.measeval.io.reader.internal.pdf.Line.Piece;

/** Writes blocks as prose. Captions and notes wait, so that they never cut a sentence in two. */
final class BlockWriter {
  private final ProseWriter prose;
  private final Outline outline;
  private final Hyphenation hyphenation;
  private final List<Aside> asides = new ArrayList<>();
  private Zone zone = Zone.BODY;
  private boolean afterFormula;

  /** The open paragraph's last line. How it ends is written once the next line is known. */
  private @Nullable Line pending;

  private record Aside(Block block, Kind kind) {}

  BlockWriter(ProseWriter prose, Hyphenation hyphenation) {
    this.prose = prose;
    this.hyphenation = hyphenation;
    outline = prose.layout().outline();
  }

  void write(Block block, Kind kind) {
    switch (kind) {
      case TITLE -> {
        endParagraph();
        prose.layout().offerTitle(paragraph(block, Zone.TITLE));
      }
      case HEADING -> heading(block);
      case BODY -> body(block);
      case FORMULA -> formula(block);
      case OMITTED -> {}
      default -> {
        // An abstract in small type is split at columns and pages like any text.
        if (kind == Kind.NOTE
            && zone == Zone.ABSTRACT
            && (pending == null || block.first().hasSize(pending.size()))) {
          body(block);
        } else {
          asides.add(new Aside(block, kind));
        }
      }
    }
  }

  /** Ends the open paragraph, and writes what has waited for that. */
  void endParagraph() {
    writePending(null);
    prose.endParagraph();
    afterFormula = false;
    asides.forEach(aside -> aside(aside.block(), aside.kind()));
    asides.clear();
  }

  private void heading(Block block) {
    endParagraph();
    int begin = prose.offset();
    zone = Zone.under(block.text());
    outline.section(begin, paragraph(block, zone));
  }

  private void body(Block block) {
    String text = block.first().text();
    boolean lowerCase = Character.isLowerCase(text.charAt(0));
    boolean continues =
        afterFormula
            ? lowerCase
            : pending != null
                && block.first().hasSize(pending.size())
                && (lowerCase || !pending.endsSentence());
    if (!continues) {
      endParagraph();
      if (opensAbstract(block)) {
        zone = Zone.ABSTRACT;
      } else if (text.matches("(?is)(?:key ?words|index terms)\\b.*")) {
        zone = Zone.BODY;
      }
      outline.zone(prose.offset(), zone);
    }
    afterFormula = false;
    block.lines().forEach(this::line);
  }

  private void aside(Block block, Kind kind) {
    switch (kind) {
      case CAPTION -> paragraph(block, Zone.CAPTION);
      case NOTE -> paragraph(block, opensAbstract(block) ? Zone.ABSTRACT : Zone.BODY);
      case REFERENCE -> rows(block, Reason.REFERENCES);
      case IMPRINT -> rows(block, Reason.MARKUP);
      case TABLE -> {
        prose.layout().countTable();
        rows(block, Reason.TABLE);
      }
      default -> rows(block, Reason.TABLE);
    }
  }

  private void rows(Block block, Reason reason) {
    outline.page(prose.offset(), block.first().page());
    prose.addRows(block.lines().stream().map(Line::spelled).toList(), reason);
  }

  private static boolean opensAbstract(Block block) {
    return block.first().text().matches("(?s)(?:Abstract|ABSTRACT)[.:—– ].*");
  }

  private void formula(Block block) {
    writePending(null);
    outline.page(prose.offset(), block.first().page());
    block.lines().forEach(line -> prose.appendSkipped(" " + line.spelled() + " ", Reason.FORMULA));
    afterFormula = true;
  }

  private String paragraph(Block block, Zone blockZone) {
    outline.zone(prose.offset(), blockZone);
    block.lines().forEach(this::line);
    writePending(null);
    String text = prose.endParagraph();
    outline.zone(prose.offset(), zone);
    return text;
  }

  private void line(Line line) {
    writePending(line);
    pending = line;
  }

  private void writePending(@Nullable Line next) {
    Line line = pending;
    if (line == null) {
      return;
    }
    pending = null;
    List<Piece> pieces = line.pieces();
    if (pieces.get(0).script() == null) {
      outline.page(prose.offset(), line.page());
    }
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      String text = piece.text();
      if (piece.script() != null) {
        prose.append(piece.script(), text);
      } else if (i == pieces.size() - 1 && next != null && hyphenation.splitsWord(line, next)) {
        prose.append(text.substring(0, text.length() - 1));
      } else {
        prose.append(text);
      }
    }
    if (next != null && Hyphenation.leavesSpace(line, next) && !splitsScript(line, next)) {
      prose.append(" ");
    }
  }

  /** A line may break between a unit and its exponent, or between the sign and the digits. */
  private static boolean splitsScript(Line line, Line next) {
    Piece last = line.pieces().get(line.pieces().size() - 1);
    Piece first = next.pieces().get(0);
    return first.script() != null
        && (last.script() == first.script() || first.text().matches("[−–-]\\d"));
  }
}
