package org.measeval.engines.internal.modifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cleartk.ml.Feature;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.value.Reading;
import org.measeval.engines.internal.value.Reading.Trait;

/** The evidence for modifiers: what the grammar read, and the words in and near the quantity. */
final class ModifierFeatures {
  private static final int REACH = 160;

  /** Evidence that few examples must suffice for counts more, so that it is regularised less. */
  private static final double STRONG = 3;

  private static final Pattern WORD = Pattern.compile("\\p{L}++|\\d[\\d.,]*+|[^\\s\\p{L}\\d]");
  private static final Pattern DEVIATION =
      Pattern.compile("\\b(?:SDs?|[Ss]\\.[Dd]\\.?|(?i:standard deviations?|std|stdev))(?!\\p{L})");
  private static final Set<String> MEAN =
      Set.of("mean", "means", "average", "averages", "averaged", "averaging");
  private static final Set<String> MEDIAN = Set.of("median", "medians");

  private ModifierFeatures() {}

  static List<Feature> of(String text, Span sentence, Span quantity, Reading reading) {
    List<Feature> features = new ArrayList<>();
    features.add(new Feature("bias", STRONG));
    reading.traits().forEach(trait -> features.add(new Feature("trait_" + trait, STRONG)));
    features.add(new Feature("role_" + reading.role(), STRONG));
    boolean bare = reading.unit() == null && reading.traits().contains(Trait.WHOLE);
    features.add(new Feature("unit", reading.unit() != null));
    List<String> inside =
        words(text, quantity.begin(), Math.min(quantity.end(), quantity.begin() + REACH));
    List<String> before = words(text, from(sentence, quantity), quantity.begin());
    List<String> after = words(text, quantity.end(), to(sentence, quantity));
    // The unit says more about the paper than about the modifiers.
    int unit = reading.unit() == null ? quantity.end() : reading.unit().span().begin();
    words(
            text,
            quantity.begin(),
            Math.max(quantity.begin(), Math.min(unit, quantity.begin() + REACH)))
        .stream()
        .distinct()
        .forEach(word -> features.add(new Feature("inside", word)));
    features.add(new Feature("first", inside.isEmpty() ? "" : inside.get(0)));
    features.add(new Feature("previous", before.isEmpty() ? "" : before.get(before.size() - 1)));
    String next = after.isEmpty() ? "" : after.get(0);
    if (bare) {
      features.add(new Feature("nextToWhole", next));
    }
    if (bare && !next.isEmpty() && Character.isLetter(next.charAt(0))) {
      features.add(new Feature("wholeBeforeWord", STRONG));
    }
    List<String> lead = new ArrayList<>(before);
    lead.addAll(inside.subList(0, Math.max(0, inside.indexOf("0"))));
    addAverage("mean", MEAN, lead, after, features);
    addAverage("median", MEDIAN, lead, after, features);
    if (reading.traits().contains(Trait.TOLERANCE) && mentionsDeviation(text, sentence, quantity)) {
      features.add(new Feature("toleranceIsDeviation", STRONG));
    }
    return features;
  }

  static boolean mentionsDeviation(String text, Span sentence, Span quantity) {
    return DEVIATION.matcher(text).region(from(sentence, quantity), to(sentence, quantity)).find();
  }

  /** An average is mostly the first number after the word, and is linked to it by "of" or "was". */
  private static void addAverage(
      String name,
      Set<String> cues,
      List<String> before,
      List<String> after,
      List<Feature> features) {
    int numbers = 0;
    for (int i = before.size() - 1; i >= 0; i--) {
      numbers += before.get(i).equals("0") ? 1 : 0;
      if (cues.contains(before.get(i))) {
        boolean linked =
            Set.of("of", "was", "is", "were", "are", "be", "=", ":")
                .contains(before.get(before.size() - 1));
        boolean near = before.size() - i <= 4;
        String place = numbers > 0 ? "Earlier" : near ? "Near" : "Far";
        features.add(new Feature(name + place, numbers > 0 ? 1 : STRONG));
        if (linked) {
          features.add(new Feature(name + place + "Linked", STRONG));
        }
        break;
      }
    }
    if (after.stream().limit(2).anyMatch(cues::contains)) {
      features.add(new Feature(name + "After", STRONG));
    }
  }

  private static int from(Span sentence, Span quantity) {
    return Math.min(quantity.begin(), Math.max(sentence.begin(), quantity.begin() - REACH));
  }

  private static int to(Span sentence, Span quantity) {
    return Math.max(quantity.end(), Math.min(sentence.end(), quantity.end() + REACH));
  }

  private static List<String> words(String text, int begin, int end) {
    return WORD.matcher(text)
        .region(begin, end)
        .results()
        .map(MatchResult::group)
        .map(word -> Character.isDigit(word.charAt(0)) ? "0" : word.toLowerCase(Locale.ROOT))
        .toList();
  }
}
