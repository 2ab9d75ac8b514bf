package org.measeval.engines.internal.symbol.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.Span;

/** Lists the runs of words that could describe a symbol. */
public final class Phrases {
  private static final int LONGEST = 18;
  private static final int LONGEST_SOURCE = 400;
  private static final Set<String> NEVER_AT_EDGE =
      Commands.words(
          """
          is are be was were been being of and or but which that with to by as in on at for from let
          we then if when while denote denotes represent represents has have can will where than
          thus hence here so respectively into there
          """);
  private static final Set<String> NEVER_LAST =
      Commands.words("the a an each any some such our s eq eqs fig");
  private static final Pattern OPENER =
      Pattern.compile("(?:\\\\[a-zA-Z]++\\s?)?\\{(?:\\\\[a-z]++)?\\s?\\z");
  private static final int LONGEST_OPENER = 24;

  private final String text;
  private final Passage passage;
  private final int[] formulaOfWord;
  private final List<Candidate> phrases = new ArrayList<>();

  private Phrases(String text, Passage passage) {
    this.text = text;
    this.passage = passage;
    this.formulaOfWord = passage.formulaOfWord();
  }

  /** The possible descriptions in a passage of this text. None cuts a formula or a group. */
  public static List<Candidate> of(String text, Passage passage) {
    Phrases finder = new Phrases(text, passage);
    for (Span sentence : passage.sentences()) {
      for (int first = sentence.begin(); first < sentence.end(); first++) {
        if (finder.canBegin(first)) {
          finder.addFrom(first, Math.min(sentence.end(), first + LONGEST));
        }
      }
    }
    return finder.phrases;
  }

  /** Whether a word is too common to tell one description from another. */
  public static boolean isFunctionWord(String lowerCase) {
    return NEVER_AT_EDGE.contains(lowerCase) || NEVER_LAST.contains(lowerCase);
  }

  private void addFrom(int first, int limit) {
    int brackets = 0;
    boolean hasProse = false;
    for (int last = first; last < limit && brackets >= 0 && !interrupts(last); last++) {
      if (formulaOfWord[last] < 0) {
        hasProse |= passage.words().get(last).type() == Word.Type.LETTERS;
        brackets += isProse(last, "(") ? 1 : 0;
        brackets -= isProse(last, ")") ? 1 : 0;
      }
      if (hasProse && brackets == 0 && canEnd(last)) {
        Span span = balanced(source(first).begin(), source(last).end());
        if (span != null) {
          phrases.add(new Candidate(span, new Span(first, last + 1), Shape.PHRASE));
        }
      }
    }
  }

  private boolean interrupts(int index) {
    Passage.Placed formula = formula(index);
    return formula != null
        ? formula.formula().setting() == Formula.Setting.DISPLAY
        : isProse(index, ";") || isProse(index, ":") || isProse(index, "=");
  }

  private boolean canBegin(int index) {
    Passage.Placed formula = formula(index);
    if (formula != null) {
      return formula.words().begin() == index;
    }
    boolean inCompound = isProse(index - 1, "-") && index > 1 && formulaOfWord[index - 2] < 0;
    boolean possessive = lowerCase(index).equals("s");
    return !inCompound && !possessive && isContent(index);
  }

  private boolean canEnd(int index) {
    Passage.Placed formula = formula(index);
    if (formula != null) {
      return formula.words().end() == index + 1;
    }
    return isProse(index, ")")
        || (isContent(index) && !NEVER_LAST.contains(lowerCase(index)) && !isProse(index + 1, "-"));
  }

  private boolean isContent(int index) {
    return passage.words().get(index).type() != Word.Type.SIGN
        && !NEVER_AT_EDGE.contains(lowerCase(index));
  }

  private boolean isProse(int index, String printed) {
    return index >= 0
        && index < formulaOfWord.length
        && formulaOfWord[index] < 0
        && passage.words().get(index).text().equals(printed);
  }

  private String lowerCase(int index) {
    return passage.words().get(index).text().toLowerCase(Locale.ROOT);
  }

  private Passage.@Nullable Placed formula(int index) {
    return formulaOfWord[index] < 0 ? null : passage.formulas().get(formulaOfWord[index]);
  }

  private Span source(int index) {
    Passage.Placed formula = formula(index);
    return formula != null ? formula.formula().span() : passage.words().get(index).span();
  }

  /** Takes in the rest of a group such as \emph{…} at either edge, or gives null if it cannot. */
  private @Nullable Span balanced(int begin, int end) {
    if (end - begin > LONGEST_SOURCE) {
      return null;
    }
    int open = 0;
    int unopened = 0;
    for (int i = begin; i < end; i += text.charAt(i) == '\\' ? 2 : 1) {
      open += text.charAt(i) == '{' ? 1 : 0;
      open -= text.charAt(i) == '}' ? 1 : 0;
      unopened = Math.max(unopened, -open);
    }
    int unclosed = open + unopened;
    if (unopened > 1 || !text.startsWith("}".repeat(unclosed), end)) {
      return null;
    }
    if (unopened == 0) {
      return new Span(begin, end + unclosed);
    }
    Matcher opener = OPENER.matcher(text).region(Math.max(0, begin - LONGEST_OPENER), begin);
    return opener.find() ? new Span(opener.start(), end + unclosed) : null;
  }
}
