package org.measeval.engines.internal.value;

import static org.measeval.engines.internal.Chars.follows;
import static org.measeval.engines.internal.Chars.precedes;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.measeval.engines.internal.unit.WrittenUnit;

/** What a number is for. */
public enum Role {
  MEASUREMENT("measurement"),
  COUNT("count"),
  P_VALUE("pValue"),
  SAMPLE_SIZE("sampleSize"),
  CONFIDENCE_LEVEL("confidenceLevel");

  private static final Pattern P =
      Pattern.compile(
          "(?<![\\p{L}\\d/_])(?:[pP](?:s|_?\\(?(?:adj|corr|trend|FDR|FWE|interaction)\\w{0,6}\\)?| for \\w{1,15})? ?[=<>≤≥≈≪]=?"
              + "|[pP][ -]?val(?:ues?)?(?: (?:of|was|were|is))?(?: ?[=<>≤≥:]| less than| below| greater than)?) ?$");
  private static final Pattern N =
      Pattern.compile("(?:(?<![\\p{L}\\d/_])[nN] ?[=≥>]|[Ss]ample sizes? (?:of|was|were|is|=)) ?$");
  private static final Pattern LEVEL_AFTER =
      Pattern.compile(
          "[ -]?\\(?(?:CIs?|CrI|C\\.[IL]\\.?|CL|HPD|UI|(?i:confidence|credible|credibility))(?!\\p{L})");
  private static final Pattern LEVEL_BEFORE =
      Pattern.compile(
          "(?:(?i:confidence (?:level|interval|limit)s?)(?: of| was| is| at| set at)?|\\bCI) ?[=(]? ?$");
  private static final Pattern PLURAL =
      Pattern.compile(
          " (?:(?!(?:of|in|at|to|for|and|or|is|was|were|are|with|as|by|on|the|an?|from|than|that|which|when|has|had|have)\\b)[\\p{L}\\d-]{1,20} ){0,2}"
              + "(?:\\p{L}[\\p{L}-]{1,25}(?<![sui'])(?<!\\b(?:wa|ha|doe|it|toward|wherea|alway|perhap|show|give|indicate|suggest|mean|implie|yield|correspond))s"
              + "|men|women|children|people|mice|fish|sheep|cattle|teeth|larvae|nuclei|bacteria|taxa|spectra|loci|criteria)(?![\\p{L}-])");
  private static final Pattern PARTITIVE =
      Pattern.compile("(?<![Oo]ne) (?:out of|of (?:these|those|them|the)\\b)");
  private static final Pattern ASSIGNED = Pattern.compile("(?:[=≈]|\\bpH) ?$");

  private final String label;

  Role(String label) {
    this.label = label;
  }

  /** The name in the CAS and in the output. */
  public String label() {
    return label;
  }

  static Role of(Phrase phrase, String text) {
    int begin = phrase.core().begin();
    WrittenUnit unit = phrase.unit();
    if (unit != null) {
      boolean level =
          unit.code().equals("%")
              && phrase.shape() == Phrase.Shape.SINGLE
              && (follows(LEVEL_AFTER, text, phrase.core().end())
                  || (isAtLeast(phrase, 68) && precedes(LEVEL_BEFORE, text, begin)));
      return level ? CONFIDENCE_LEVEL : MEASUREMENT;
    }
    BigDecimal value = phrase.first().value();
    boolean probability =
        value == null || (value.signum() >= 0 && value.compareTo(BigDecimal.ONE) <= 0);
    if (probability && precedes(P, text, begin)) {
      return P_VALUE;
    }
    if (!phrase.isBareWhole() || phrase.shape() == Phrase.Shape.RATIO) {
      return MEASUREMENT;
    }
    if (precedes(N, text, begin)) {
      return SAMPLE_SIZE;
    }
    boolean counts =
        beforePlural(text, phrase.span().end()) || follows(PARTITIVE, text, phrase.span().end());
    return counts && !precedes(ASSIGNED, text, begin) ? COUNT : MEASUREMENT;
  }

  /** Whether a plural noun follows an offset, with at most two words before it. */
  static boolean beforePlural(String text, int offset) {
    return follows(PLURAL, text, offset);
  }

  private static boolean isAtLeast(Phrase phrase, int least) {
    BigDecimal value = phrase.first().value();
    return value != null && value.compareTo(BigDecimal.valueOf(least)) >= 0;
  }
}
