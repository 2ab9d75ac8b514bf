package org.measeval.evaluation.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import org.measeval.io.corpus.internal.MeasEvalRow;
import org.measeval.io.corpus.internal.MeasEvalRow.Relation;

class MeasEvalScorerTest {
  private static final String TEXT = "The steel rod is about 5 m or 6 m long.";

  @ParameterizedTest
  @CsvSource({
    "Overall,          0.493617, 0.580786",
    "Quantity,         0.496689, 0.708165",
    "MeasuredEntity,   0.369906, 0.545764",
    "MeasuredProperty, 0.350962, 0.529147",
    "Qualifier,        0.306306, 0.552573",
    "Unit,             0.633333, 0.633333",
    "Modifier,         0.630435, 0.630435",
    "HasQuantity,      0.633229, 0.633229",
    "HasProperty,      0.484305, 0.484305",
    "Qualifies,        0.323308, 0.323308"
  })
  void givesTheFiguresOfTheOfficialScript(String name, double exact, double f1) throws IOException {
    MeasEvalScore score = scorerCheck();
    Tally tally = name.equals("Overall") ? score.overall() : score.of(name);

    assertThat(tally.exactMatch()).isCloseTo(exact, within(5e-7));
    assertThat(tally.f1()).isCloseTo(f1, within(5e-7));
  }

  @Test
  void countsTheRowsOfTheOfficialScript() throws IOException {
    Tally all = scorerCheck().overall();

    assertThat(List.of(all.matched(), all.predictedOnly(), all.goldOnly()))
        .containsExactly(1305, 280, 530);
  }

  @Test
  void scoresSpansByTheirSharedPieces() {
    MeasEvalScore score =
        MeasEvalScorer.score(
            List.of(quantity(1, "about 5 m", "m"), entity(1, "steel rod")),
            List.of(quantity(7, "5 m", "m"), entity(7, "rod")));

    assertThat(score.of("Quantity")).isEqualTo(new Tally(1, 0, 0, 0, 2.0 * 2 / 5));
    assertThat(score.of("MeasuredEntity")).isEqualTo(new Tally(1, 0, 0, 0, 2.0 / 3));
    assertThat(score.of("HasQuantity").f1()).isEqualTo(1);
  }

  @Test
  void matchesContextOnlyWithinAlignedSets() {
    MeasEvalScore score =
        MeasEvalScorer.score(
            List.of(quantity(1, "5 m", "m"), entity(1, "rod")),
            List.of(quantity(1, "6 m", "m"), entity(1, "rod")));

    assertThat(score.overall()).isEqualTo(new Tally(0, 4, 4, 0, 0));
  }

  @Test
  void dropsWrongUnitsThatAnotherSetHasRight() {
    MeasEvalScore score =
        MeasEvalScorer.score(
            List.of(quantity(1, "5 m or 6 m", "m")),
            List.of(quantity(1, "5 m", "kg"), quantity(2, "6 m", "m")));

    assertThat(score.of("Unit")).isEqualTo(new Tally(1, 0, 0, 1, 1));
  }

  @Test
  void gainsNothingFromReusedIds() {
    MeasEvalScore score =
        MeasEvalScorer.score(
            List.of(quantity(1, "about 5 m", "m"), quantity(2, "6 m", "m")),
            List.of(quantity(1, "5 m", "m"), quantity(2, "6 m", "m")));

    assertThat(score.of("Quantity").f1()).isCloseTo((0.8 + 1) / 2, within(1e-12));
  }

  private static MeasEvalScore scorerCheck() throws IOException {
    Path data = Path.of(System.getProperty("measeval.data", ""), "measeval");
    assumeTrue(Files.isDirectory(data.resolve("scorer-check")), "needs the MeasEval corpus");
    return MeasEvalScorer.score(
        MeasEvalCorpus.readRows(data.resolve("trial")),
        MeasEvalCorpus.readRows(data.resolve("scorer-check")));
  }

  private static MeasEvalRow quantity(int set, String text, String unit) {
    int start = TEXT.indexOf(text);
    return new MeasEvalRow(
        "a",
        set,
        MeasEvalRow.Type.QUANTITY,
        start,
        start + text.length(),
        "T1",
        text,
        unit,
        List.of(),
        null);
  }

  private static MeasEvalRow entity(int set, String text) {
    int start = TEXT.indexOf(text);
    Relation link = new Relation(Relation.HAS_QUANTITY, "T1");
    return new MeasEvalRow(
        "a",
        set,
        MeasEvalRow.Type.ENTITY,
        start,
        start + text.length(),
        "T2",
        text,
        null,
        List.of(),
        link);
  }
}
