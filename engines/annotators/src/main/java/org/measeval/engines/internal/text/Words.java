package org.measeval.engines.internal.text;

import java.util.Set;

/** The words on which the end of a sentence depends. */
final class Words {
  /** Abbreviations that announce something, and so never end a sentence. In lower case. */
  static final Set<String> LEADING_ABBREVIATIONS =
      of(
          """
          fig figs eq eqs eqn eqns ref refs tab tabs tbl sect sects chap thm prop lem cor def defn
          alg suppl supp e.g i.e eg ie cf viz vs ca approx appr resp incl excl w.r.t dr prof mr mrs
          """);

  /** Abbreviations before a number, which may also be words or units. In lower case. */
  static final Set<String> NUMBER_ABBREVIATIONS =
      of(
          """
          no nos nr p pp vol sec secs ch app art cat lot ver v min max avg av est c ex exp expt pt
          col lat long temp conc diam dia mol jan feb mar apr jun jul aug sep sept oct nov dec
          """);

  /** Abbreviations that stand inside sentences and also at their ends. */
  static final Set<String> OPEN_ABBREVIATIONS =
      of(
          """
          al etc Inc Ltd Corp Bros Jr St Mt Ft Dept Univ Inst sp spp ssp subsp var cv wt vol Fm
          cal Phys Rev Lett Proc Natl Acad Sci Chem Biol Soc Res Geophys Appl Ph.D
          """);

  /** Words that open sentences, and are no names. */
  static final Set<String> OPENERS =
      of(
          """
          A About According Accordingly Additionally After All Also Although Among An Another As
          Assume At Based Because Before Both But By Consequently Consider Data Define Despite Due
          During Each Fig Figure Finally First Following For From Further Furthermore Given Hence
          Here However If In Indeed Instead It Its Let Many More Moreover Most Nevertheless Next
          Note Now On Once One Only Other Our Over Overall Recall Results Samples Second See Several
          Similarly Since So Some Such Suppose Table That The Their Then There Therefore These They
          This Those Three Thus To Two Under Using We What When Where Whereas While With Within Yet
          """);

  /** Words that cannot be the last of a heading or a sentence. */
  static final Set<String> CONNECTIVES =
      of(
          """
          a about an and are as at be been between but by for from had has have in into is its of on
          or our over per than that the their these this to under using via was were when where
          which with within
          """);

  private Words() {}

  /** The letters that start at an offset. */
  static String at(String text, int begin) {
    int end = begin;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return text.substring(begin, end);
  }

  /** The letters that end at an offset. */
  static String before(String text, int end) {
    int begin = end;
    while (begin > 0 && Character.isLetter(text.charAt(begin - 1))) {
      begin--;
    }
    return text.substring(begin, end);
  }

  private static Set<String> of(String table) {
    return Set.of(table.strip().split("\\s+", -1));
  }
}
