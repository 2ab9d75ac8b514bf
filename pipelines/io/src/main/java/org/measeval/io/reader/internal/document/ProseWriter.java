package org.measeval.io.reader.internal.document;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.text.Whitespace;
import org.measeval.io.reader.internal.document.Layout.Reason;

/** Writes the text of a typeset document: one line a paragraph, with blank lines between. */
public final class ProseWriter {
  private static final int LOOK_BEHIND = 12;
  private static final Pattern NUMBER_LIST = Pattern.compile("[1-9][\\d,–−\\- ]*");
  private static final Pattern POWER_BASE =
      Pattern.compile("(?<![\\d.,])\\d{1,3}(?:\\.\\d+)?$|(?<![\\p{L}°])\\p{L}$");
  private static final Pattern CITATION_SEPARATOR = Pattern.compile("[,;–—−\\- ]{0,3}");

  private final StringBuilder text = new StringBuilder();
  private final Layout layout = new Layout();
  private int paragraphBegin;
  private @Nullable Script script;
  private final StringBuilder scriptText = new StringBuilder();
  private @Nullable Span citation;

  /** What is known of the document beside its text. */
  public Layout layout() {
    return layout;
  }

  /** The offset of the next text. */
  public int offset() {
    endScript();
    return text.length();
  }

  /** Adds running text. White space collapses, and invisible hints for line breaking go. */
  public void append(String more) {
    if (more.isEmpty()) {
      return;
    }
    // Authors without a degree sign raise a letter o.
    if (script == Script.SUPER && "o".contentEquals(scriptText) && more.matches("(?s)[CF]\\b.*")) {
      scriptText.setCharAt(0, '°');
    }
    endScript();
    write(Normalizer.normalize(more, Normalizer.Form.NFC));
  }

  /** Adds raised or lowered text. Neighbours join, as a sign and its digits are often set apart. */
  public void append(Script position, String more) {
    if (position != script) {
      endScript();
    }
    script = position;
    scriptText.append(more);
  }

  /** Adds text that is shown but not mined. */
  public void appendSkipped(String more, Reason reason) {
    int begin = offset();
    write(more);
    Span span = trimmed(begin);
    if (span.length() > 0) {
      layout.skip(span, reason);
    }
  }

  /** Adds lines that are shown but not mined, and belong to no paragraph. */
  public void addRows(List<String> rows, Reason reason) {
    endParagraph();
    int begin = text.length();
    for (String row : rows) {
      write(row);
      paragraphBegin = text.append('\n').length();
    }
    layout.skip(trimmed(begin), reason);
    paragraphBegin = text.append('\n').length();
  }

  /** Adds a citation mark, which is not mined. Marks in a row become one. */
  public void appendCitation(String mark) {
    endScript();
    writeCitation(mark);
  }

  /** Adds a citation mark that was raised, in brackets so that it is no power. */
  public void appendRaisedCitation(String mark) {
    endScript();
    writeRaisedCitation(mark);
  }

  /** Ends the paragraph, if one has begun, and returns its text. */
  public String endParagraph() {
    endScript();
    endCitation();
    Span paragraph = trimmed(paragraphBegin);
    if (paragraph.length() == 0) {
      return "";
    }
    layout.addParagraph(paragraph);
    text.setLength(paragraph.end());
    paragraphBegin = text.append("\n\n").length();
    return text.substring(paragraph.begin(), paragraph.end());
  }

  /** Ends the document. */
  public Document finish() {
    endParagraph();
    text.setLength(Math.max(0, text.length() - 1));
    return new Document(text.toString(), Document.PLAIN, layout);
  }

  static boolean isSpace(char c) {
    return Whitespace.is(c) || Character.isISOControl(c);
  }

  private void write(String more) {
    for (int i = 0; i < more.length(); i++) {
      char c = more.charAt(i);
      if (isSpace(c)) {
        if (text.length() > paragraphBegin && text.charAt(text.length() - 1) != ' ') {
          text.append(' ');
        }
      } else if (Character.getType(c) != Character.FORMAT) {
        text.append(c);
      }
    }
  }

  private void endScript() {
    Script position = script;
    if (position == null) {
      return;
    }
    String written = scriptText.toString();
    String content = written.strip();
    script = null;
    scriptText.setLength(0);
    if (position == Script.SUPER && isCitation(content)) {
      writeRaisedCitation(content);
    } else {
      write(position.spell(content));
    }
    write(written.substring(written.stripTrailing().length()));
  }

  /** Many journals cite by raised numbers. A unit's power is small, and an isotope leads a word. */
  private boolean isCitation(String raised) {
    String before = text.substring(Math.max(paragraphBegin, text.length() - LOOK_BEHIND));
    if (!NUMBER_LIST.matcher(raised).matches()
        || !Character.isDigit(raised.charAt(raised.length() - 1))
        || before.isEmpty()
        || " ([/-–+".indexOf(before.charAt(before.length() - 1)) >= 0) {
      return false;
    }
    if (".,;:".indexOf(before.charAt(before.length() - 1)) >= 0) {
      return true;
    }
    return !raised.matches("[1-4]") && !POWER_BASE.matcher(before).find();
  }

  private void writeRaisedCitation(String mark) {
    writeCitation(mark.startsWith("[") || mark.startsWith("(") ? " " + mark : " [" + mark + "]");
  }

  private void writeCitation(String mark) {
    int begin = text.length();
    if (citation != null
        && CITATION_SEPARATOR.matcher(text).region(citation.end(), begin).matches()) {
      begin = citation.begin();
    } else {
      endCitation();
    }
    write(mark);
    Span span = trimmed(begin);
    citation = span.length() > 0 ? span : null;
  }

  private void endCitation() {
    if (citation == null) {
      return;
    }
    int begin = citation.begin();
    int end = citation.end();
    int bracket = begin > 0 ? "[(".indexOf(text.charAt(begin - 1)) : -1;
    boolean enclosed =
        bracket >= 0 && end < text.length() && text.charAt(end) == "])".charAt(bracket);
    layout.skip(enclosed ? new Span(begin - 1, end + 1) : citation, Reason.CITATION);
    citation = null;
  }

  private Span trimmed(int from) {
    return Whitespace.trim(text, from, text.length());
  }
}
