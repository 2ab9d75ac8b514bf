package org.measeval.io.reader.internal.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text, whichever of the usual encodings they were saved in. */
public final class TextDecoder {
  private static final int SAMPLE = 4096;
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** UTF-32LE comes first, as its mark begins with that of UTF-16LE. */
  private static final List<Charset> WIDE =
      List.of(Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?i)<(?:\\?xml|meta)[^<>]{0,200}?(?:encoding|charset)\\s*=\\s*[\"']?(\\w[\\w-]*)");

  /** Declarations that are untrue of bytes that are not Unicode, or that mean Windows-1252. */
  private static final Set<String> UNTRUSTED = Set.of("US-ASCII", "ISO-8859-1");

  private TextDecoder() {}

  /**
   * The text, less a byte-order mark.
   *
   * @param encoding the user's choice, or null to detect it
   */
  public static String decode(byte[] bytes, @Nullable Charset encoding) {
    Charset known = encoding != null ? encoding : wideEncoding(bytes);
    return withoutMark(known != null ? new String(bytes, known) : decodeNarrow(bytes));
  }

  /** The text, less a byte-order mark at its start. */
  public static String withoutMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** UTF-16 or UTF-32, by the mark or by the zero bytes of Latin letters; else null. */
  public static @Nullable Charset wideEncoding(byte[] bytes) {
    int length = Math.min(bytes.length, SAMPLE);
    for (Charset charset : WIDE) {
      byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
      if (Arrays.equals(bytes, 0, Math.min(length, mark.length), mark, 0, mark.length)) {
        return charset;
      }
    }
    int[] zeros = new int[2];
    for (int i = 0; i < length; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (Math.max(zeros[0], zeros[1]) * 4 <= length || Math.min(zeros[0], zeros[1]) * 20 > length) {
      return null;
    }
    return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
  }

  private static String decodeNarrow(byte[] bytes) {
    CharsetDecoder utf8 = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    int strays = 0;
    while (utf8.decode(in, out, true).isError()) {
      out.put(new String(new byte[] {in.get()}, WINDOWS_1252));
      strays++;
    }
    // UTF-8 with a few bytes pasted in from elsewhere is common, and so is a legacy file in which
    // a few neighbours happen to form UTF-8. The majority tells them apart.
    int sequenceBytes = bytes.length - out.position();
    return sequenceBytes >= strays ? out.flip().toString() : new String(bytes, declared(bytes));
  }

  private static Charset declared(byte[] bytes) {
    Matcher declaration =
        DECLARATION.matcher(new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1));
    if (declaration.find() && Charset.isSupported(declaration.group(1))) {
      Charset charset = Charset.forName(declaration.group(1));
      if (!charset.name().startsWith("UTF") && !UNTRUSTED.contains(charset.name())) {
        return charset;
      }
    }
    return WINDOWS_1252;
  }
}
