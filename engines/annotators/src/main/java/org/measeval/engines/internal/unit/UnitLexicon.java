package org.measeval.engines.internal.unit;

import static org.measeval.engines.internal.Chars.isLetter;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Resources;

/** The spellings of single units, built in and from a user's file. Immutable. */
public final class UnitLexicon {
  private static final int MAX_SPELLING = 32;
  private static final Set<String> BASES = Set.of("mass", "volume", "mole");
  private static final UnitLexicon BUILT_IN = readBuiltIn();

  private final Map<String, Entry> entries;

  /**
   * One spelling.
   *
   * @param spelling how it is written
   * @param meaning what it stands for
   * @param base its code without a prefix
   * @param standsAlone false if it is a unit only beside others, like the a of "m/a"
   * @param custom whether a user defined it, so that no context overrules it
   */
  record Entry(
      String spelling, UnitMeaning meaning, String base, boolean standsAlone, boolean custom) {}

  private UnitLexicon(Map<String, Entry> entries) {
    this.entries = entries;
  }

  /** The lexicon that ships with the engines. */
  public static UnitLexicon builtIn() {
    return BUILT_IN;
  }

  /**
   * This lexicon with a user's units, which win over its own.
   *
   * @param plain brings a spelling into the form in which the parser sees text
   * @throws IOException with the file, the line and the remedy, if the file cannot be used
   */
  public UnitLexicon with(Path file, UnaryOperator<String> plain) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new IOException(
          "The unit file %s is not a readable file. Check its path.".formatted(file));
    }
    Map<String, Entry> custom = new HashMap<>();
    List<String> lines = decode(Files.readAllBytes(file)).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceAll("[\\h\\uFEFF]+", " ").strip();
      try {
        if (!line.isEmpty() && !line.startsWith("#")) {
          define(line, plain, true, custom);
        }
      } catch (IllegalArgumentException e) {
        throw new IOException(
            "%s, line %d: %s. Write each unit like 'furlong(s), fur = 201.168 m'."
                .formatted(file, i + 1, e.getMessage()),
            e);
      }
    }
    Map<String, Entry> all = new HashMap<>(entries);
    all.putAll(custom);
    return new UnitLexicon(all);
  }

  /** The entry for exactly this spelling. */
  @Nullable Entry get(String spelling) {
    return entries.get(spelling);
  }

  /** Every entry, in no order. */
  List<Entry> entries() {
    return List.copyOf(entries.values());
  }

  /** The longest spelling that starts at an offset and does not end inside a word. */
  @Nullable Entry longestAt(String text, int begin) {
    for (int end = Math.min(text.length(), begin + MAX_SPELLING); end > begin; end--) {
      if (!isLetter(text, end - 1) || !isLetter(text, end)) {
        String spelling = text.substring(begin, end);
        Entry entry = entries.get(spelling);
        if (entry == null && isCapitalisedName(spelling)) {
          entry = entries.get(spelling.toLowerCase(Locale.ROOT));
        }
        if (entry != null && entry.spelling.length() == spelling.length()) {
          return entry;
        }
      }
    }
    return null;
  }

  /** Case tells mM from mm, but not "Tesla" from "tesla". */
  private static boolean isCapitalisedName(String spelling) {
    return spelling.length() >= 4
        && Character.isUpperCase(spelling.charAt(0))
        && Character.isLowerCase(spelling.charAt(1));
  }

  /** Editors on Windows save UTF-16 with a byte-order mark, or their legacy code page. */
  private static String decode(byte[] bytes) {
    if (bytes.length >= 2 && (bytes[0] & 0xfe) == 0xfe && (bytes[1] & 0xfe) == 0xfe) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }

  private static UnitLexicon readBuiltIn() {
    Map<String, Entry> entries = new HashMap<>();
    for (String line : Resources.lines(UnitLexicon.class, "units.txt")) {
      define(line, UnaryOperator.identity(), false, entries);
    }
    return new UnitLexicon(entries);
  }

  private static void define(
      String line, UnaryOperator<String> plain, boolean custom, Map<String, Entry> entries) {
    int equals = line.indexOf('=');
    if (equals < 0) {
      throw new IllegalArgumentException("the line has no '='");
    }
    String[] parts = line.substring(equals + 1).split(";", -1);
    UnitMeaning meaning = UnitMeaning.parse(parts[0].strip());
    List<Prefix> prefixes = new ArrayList<>();
    boolean standsAlone = true;
    for (int i = 1; i < parts.length; i++) {
      String option = plain.apply(parts[i].strip());
      List<String> words = List.of(option.split(" ", -1));
      if (words.get(0).equals("prefixes")) {
        words.stream().skip(1).map(Prefix::ofSymbol).forEach(prefixes::add);
      } else if (words.size() == 2
          && words.get(0).equals("basis")
          && BASES.contains(words.get(1))) {
        meaning = new UnitMeaning(meaning.ucum(), meaning.linear(), words.get(1), meaning.note());
      } else if (option.equals("no SI")) {
        meaning = new UnitMeaning(meaning.ucum(), false, meaning.basis(), meaning.note());
      } else if (option.equals("in compounds")) {
        standsAlone = false;
      } else if (!option.isEmpty()) {
        throw new IllegalArgumentException(
            "'%s' is none of the options prefixes, basis, no SI and in compounds"
                .formatted(option));
      }
    }
    if (custom) {
      // Converting once finds a misspelt symbol now, and not in the middle of a run.
      var unused = meaning.scale();
    }
    String base = meaning.code();
    for (String spelling : spellings(line.substring(0, equals), plain)) {
      Entry entry = new Entry(spelling, meaning, base, standsAlone, custom);
      entries.put(spelling, entry);
      prefixes.forEach(prefix -> definePrefixed(entry, prefix, entries));
    }
  }

  private static List<String> spellings(String list, UnaryOperator<String> plain) {
    List<String> spellings = new ArrayList<>();
    for (String written : list.split(",", -1)) {
      String spelling = plain.apply(written.strip());
      if (spelling.isEmpty() || spelling.replace("(s)", "s").length() > MAX_SPELLING) {
        throw new IllegalArgumentException(
            "a spelling must have 1 to %d characters".formatted(MAX_SPELLING));
      }
      spellings.add(spelling.replace("(s)", ""));
      if (spelling.contains("(s)")) {
        spellings.add(spelling.replace("(s)", "s"));
      }
    }
    return spellings;
  }

  private static void definePrefixed(Entry entry, Prefix prefix, Map<String, Entry> entries) {
    List<String> starts = new ArrayList<>();
    // Symbols also go before short names, as in mtorr and kbytes, but "mmoles" is their limit.
    if (entry.spelling.length() <= "arcsec".length()) {
      starts.addAll(prefix.symbols());
    }
    if (entry.spelling.length() >= "bar".length()) {
      starts.add(prefix.word());
      starts.add(prefix.word() + "-");
    }
    UnitMeaning meaning = entry.meaning.withPrefix(prefix);
    for (String start : starts) {
      String spelling = start + entry.spelling;
      entries.putIfAbsent(
          spelling, new Entry(spelling, meaning, entry.base, entry.standsAlone, entry.custom));
    }
  }
}
