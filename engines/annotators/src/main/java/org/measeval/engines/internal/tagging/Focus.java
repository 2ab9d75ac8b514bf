package org.measeval.engines.internal.tagging;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.measeval.engines.internal.Span;

/**
 * A quantity and the words in which its context is sought, all as word numbers.
 *
 * @param index the quantity's place in the list that it was given in
 * @param quantity its words
 * @param range the words around it, itself included
 */
record Focus(int index, Span quantity, Span range) {
  // These reaches hold 98% of the entities, properties and qualifiers in the MeasEval training set.
  private static final int MAX_BEFORE = 48;
  private static final int MAX_AFTER = 24;

  /**
   * A quantity early in its sentence sees the end of the one before, to make up this many words.
   */
  private static final int MIN_BEFORE = 24;

  private static final int MAX_QUANTITY = Window.MAX_WORDS - MAX_BEFORE - MAX_AFTER;

  /**
   * Quantities of one sentence whose ranges fit in one window, and so share the lower layers' work.
   *
   * @param words the window's words
   * @param members the quantities
   */
  record Group(Span words, List<Focus> members) {}

  /** Groups the quantities, given as offsets in text order. One that has no word is left out. */
  static List<Group> groups(Prose prose, List<Span> quantities) {
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < quantities.size(); i++) {
      Span words = prose.wordsIn(quantities.get(i));
      if (words.length() > 0) {
        add(groups, around(prose, i, words), prose);
      }
    }
    return groups;
  }

  /** The words that belong to any of the quantities. */
  static BitSet quantityWords(List<Group> groups) {
    BitSet words = new BitSet();
    for (Group group : groups) {
      group.members.forEach(focus -> words.set(focus.quantity.begin(), focus.quantity.end()));
    }
    return words;
  }

  private static Focus around(Prose prose, int index, Span words) {
    int first = words.begin();
    Span quantity = new Span(first, Math.min(words.end(), first + MAX_QUANTITY));
    Prose.Sentence sentence = prose.sentenceOf(first);
    int wanted = Math.min(sentence.words().begin(), first - MIN_BEFORE);
    int begin = Math.max(wanted, Math.max(first - MAX_BEFORE, sentence.paragraphStart()));
    int sentenceEnd = prose.sentenceOf(quantity.end() - 1).words().end();
    return new Focus(
        index, quantity, new Span(begin, Math.min(sentenceEnd, quantity.end() + MAX_AFTER)));
  }

  private static void add(List<Group> groups, Focus focus, Prose prose) {
    if (!groups.isEmpty()) {
      Group last = groups.get(groups.size() - 1);
      Span joined =
          new Span(
              Math.min(last.words.begin(), focus.range.begin()),
              Math.max(last.words.end(), focus.range.end()));
      Span sentence = prose.sentenceOf(last.members.get(0).quantity.begin()).words();
      if (focus.quantity.begin() < sentence.end() && joined.length() <= Window.MAX_WORDS) {
        last.members.add(focus);
        groups.set(groups.size() - 1, new Group(joined, last.members));
        return;
      }
    }
    groups.add(new Group(focus.range, new ArrayList<>(List.of(focus))));
  }
}
