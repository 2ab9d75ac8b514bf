package org.measeval.io.reader.internal.pdf;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.measeval.io.reader.internal.document.Conventions;
import org.measeval.io.reader.internal.document.Zone;

/** Tells what each block is. It is asked in reading order, as tables and references go on. */
final class BlockClassifier {
  private static final Pattern KNOWN_HEADING =
      Pattern.compile(
          "(?i)(?:[\\dIVX]{1,4}\\.? )?(?:introduction|(?:materials and |online )?methods|results"
              + "(?: and discussion)?|discussion|conclusions?|acknowledge?ments?|figure legends"
              + "|appendi(?:x|ces)(?: \\w\\b.{0,80})?|supplementary (?:material|information)s?)");
  private static final Pattern BACK_MATTER =
      Pattern.compile("(?i)acknowledge?ments?|funding|author details");
  private static final Pattern NUMBERED_HEADING =
      Pattern.compile("\\d{1,2}(?:\\.\\d{1,2}){1,3}\\.? \\p{Lu}\\p{Ll}[^.]*");
  private static final Pattern STATED_VALUE =
      Pattern.compile("\\S{1,12} ?[=≈] ?[−-]?\\d[^=()]*(?:\\(\\d+\\))?");
  private static final Pattern OPERATOR = Pattern.compile("[=∂∑∫∇≤≥]");
  private static final int HEADING_LENGTH = 160;

  /** More words than this without a year are no reference. */
  private static final int LONGEST_ENTRY = 35;

  /** An archive may put cover sheets before the title page. */
  private static final int FRONT_PAGES = 3;

  private final List<Block> blocks;
  private final float bodySize;
  private final String bodyFont;
  private final int title;

  /** The abstract's heading. What stands out before it is an author or a banner, not a section. */
  private final int firstHeading;

  private boolean inReferences;
  private boolean inTable;

  /** The page of the caption whose table is being read, or 0. */
  private int captionPage;

  enum Kind {
    TITLE,
    HEADING,
    BODY,
    CAPTION,
    /** Prose beside the running text: a footnote, a side bar, a licence. */
    NOTE,
    FORMULA,
    /** The first block of a table. */
    TABLE,
    MORE_TABLE,
    REFERENCE,
    /** What is said about the paper: its citation, licence, funding and authors' addresses. */
    IMPRINT,
    /** The labels in figures. */
    OMITTED
  }

  BlockClassifier(List<Block> blocks, float bodySize, String bodyFont) {
    this.blocks = blocks;
    this.bodySize = bodySize;
    this.bodyFont = bodyFont;
    title =
        upToPage(1)
            .filter(i -> blocks.get(i).words() > 1 && sizeOf(i) > 1.15f * bodySize)
            .boxed()
            .max(Comparator.comparingDouble(this::sizeOf))
            .orElse(-1);
    firstHeading =
        upToPage(FRONT_PAGES)
            .filter(i -> Zone.under(blocks.get(i).text()) == Zone.ABSTRACT)
            .findFirst()
            .orElse(0);
  }

  Kind classify(int index) {
    Block block = blocks.get(index);
    String text = block.text();
    if (index == title) {
      return Kind.TITLE;
    }
    if (Block.opensCaption(block.first())) {
      // A caption may also stand under its table.
      boolean opensTable = block.isTableCaption() && (!inTable || captionPage > 0);
      captionPage = opensTable ? block.last().page() : 0;
      inTable = false;
      return Kind.CAPTION;
    }
    if (captionPage > 0 ? continuesTable(index) : isTable(block)) {
      Kind kind = inTable ? Kind.MORE_TABLE : Kind.TABLE;
      inTable = true;
      return kind;
    }
    captionPage = 0;
    inTable &= block.words() < 8;
    if (opensReferences(index)) {
      inReferences = true;
    } else if (inReferences
        && block.words() > LONGEST_ENTRY
        && !block.hasYear()
        && isRunningText(index)) {
      inReferences = false;
    } else if (isHeading(index) && (!inReferences || endsReferences(block))) {
      inReferences = false;
      return index < firstHeading ? Kind.NOTE : Kind.HEADING;
    }
    if (inReferences || isUnheadedReference(index)) {
      return Kind.REFERENCE;
    }
    if (isImprint(index)) {
      return Kind.IMPRINT;
    }
    if (sizeOf(index) < 0.9f * bodySize) {
      return block.words() >= 4 && !block.isTabular() ? Kind.NOTE : Kind.OMITTED;
    }
    return isFormula(block, text) ? Kind.FORMULA : Kind.BODY;
  }

  /** A table of contents says "References" too, so years must follow. */
  private boolean opensReferences(int index) {
    Block block = blocks.get(index);
    List<Block> next = blocks.subList(index + 1, Math.min(blocks.size(), index + 4));
    return Conventions.opensReferences(block.text()) && next.stream().anyMatch(Block::hasYear);
  }

  /** An entry of a list without a heading, or the part of one that runs on in the next column. */
  private boolean isUnheadedReference(int index) {
    Block block = blocks.get(index);
    return block.first().page() > 1
        && (block.isNumberedReference()
            || (block.hasYear()
                && index + 1 < blocks.size()
                && sizeOf(index) < 0.97f * bodySize
                && blocks.get(index + 1).isNumberedReference()));
  }

  private boolean isImprint(int index) {
    Block block = blocks.get(index);
    String text = block.text();
    boolean citesItself =
        block.first().page() <= FRONT_PAGES
            && block.words() < LONGEST_ENTRY
            && Conventions.doiIn(text) != null;
    return citesItself
        || text.startsWith("©")
        || (index > 0 && BACK_MATTER.matcher(blocks.get(index - 1).text()).matches());
  }

  private IntStream upToPage(int page) {
    return IntStream.range(0, blocks.size()).takeWhile(i -> blocks.get(i).first().page() <= page);
  }

  private float sizeOf(int index) {
    return blocks.get(index).first().size();
  }

  private boolean isTable(Block block) {
    return !inReferences
        && block.isTabular()
        && block.lines().size() > 1
        && !OPERATOR.matcher(block.text()).find();
  }

  /** A table lasts from its caption until running text resumes. */
  private boolean continuesTable(int index) {
    Block block = blocks.get(index);
    boolean heading =
        inTable
            && isHeading(index)
            && (isRunningText(index + 1)
                || (sizeOf(index) > 0.9f * bodySize && isRunningText(index + 2)));
    boolean references = block.first().bold() && Conventions.opensReferences(block.text());
    return block.isTabular()
        || (block.first().page() == captionPage
            && !heading
            && !references
            && !isRunningText(index));
  }

  private boolean isRunningText(int index) {
    if (index >= blocks.size() || sizeOf(index) < 0.94f * bodySize) {
      return false;
    }
    Block block = blocks.get(index);
    return !block.isTabular()
        && (block.words() >= 5L * Math.max(2, block.lines().size())
            || (block.words() > 1 && block.last().endsSentence()));
  }

  private boolean isHeading(int index) {
    Block block = blocks.get(index);
    String text = block.text();
    if (text.length() > HEADING_LENGTH || block.lines().size() > 3) {
      return false;
    }
    Line first = block.first();
    if (KNOWN_HEADING.matcher(text).matches() || Zone.under(text) == Zone.ABSTRACT) {
      return true;
    }
    boolean standsOut =
        first.size() > 1.12f * bodySize
            || (first.bold() && first.size() > 0.7f * bodySize)
            || (!first.fonts().contains(bodyFont)
                && first.size() > 0.9f * bodySize
                && isRunningText(index + 1))
            || (first.isCapitals() && isRunningText(index + 1))
            || NUMBERED_HEADING.matcher(text).matches();
    return standsOut
        && block.words() > 0
        && text.matches("[\\p{Lu}\\d].*[^.,;]")
        && first.cells() < 3
        && !OPERATOR.matcher(text).find();
  }

  private boolean endsReferences(Block block) {
    Line first = block.first();
    return KNOWN_HEADING.matcher(block.text()).matches()
        || (first.bold() && first.size() > 0.98f * bodySize && !block.text().contains(","));
  }

  /** The pieces of a display equation hold few words. One that only states a value is prose. */
  private static boolean isFormula(Block block, String text) {
    boolean wordless = block.words() == 0 && !block.last().endsSentence();
    boolean equation = OPERATOR.matcher(text).find() && block.words() <= block.lines().size();
    return (wordless || equation) && !STATED_VALUE.matcher(text).matches();
  }
}
