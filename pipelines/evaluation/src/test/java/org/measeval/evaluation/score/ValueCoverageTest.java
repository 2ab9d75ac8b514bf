package org.measeval.evaluation.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.value.Numbers;
import org.measeval.engines.internal.value.QuantityReader;
import org.measeval.engines.internal.value.Reading;
import org.measeval.io.corpus.internal.MeasEvalCorpus;
import org.measeval.io.corpus.internal.MeasEvalDocument;
import org.measeval.io.corpus.internal.MeasEvalRow;

/** How much of MeasEval's gold the grammar reads. It prints the figures of docs/values.md. */
class ValueCoverageTest {
  /** The gold units that are counted nouns or clock times; all others count as physical. */
  private static final Pattern NOT_PHYSICAL =
      Pattern.compile(
          "(?:.* )?(?:participants|employees|men|women|items?|point|horizons|vertices|code|cores"
              + "|occasions|materials|varves|units|particles|clones|UT)");

  private record Gold(MeasEvalRow row, Reading reading) {}

  @Test
  void readsNearlyAllGoldValuesAndPhysicalUnits() throws IOException {
    List<Gold> gold = quantitiesWithADigit();
    List<Gold> physical =
        gold.stream()
            .filter(it -> it.row.unit() != null && !NOT_PHYSICAL.matcher(it.row.unit()).matches())
            .toList();
    long values = gold.stream().filter(it -> !it.reading.numbers().equals(Numbers.NONE)).count();
    long codes =
        physical.stream()
            .map(it -> it.reading.unit())
            .filter(unit -> unit != null && unit.ucum() != null)
            .count();
    System.out.println(
        "Values: "
            + values
            + " of "
            + gold.size()
            + ". UCUM codes: "
            + codes
            + " of "
            + physical.size()
            + ".");
    assertThat((double) values / gold.size()).isGreaterThanOrEqualTo(0.97);
    assertThat((double) codes / physical.size()).isGreaterThanOrEqualTo(0.95);
  }

  private static List<Gold> quantitiesWithADigit() throws IOException {
    Path data = Path.of(System.getProperty("measeval.data", ""), "measeval");
    assumeTrue(Files.isDirectory(data.resolve("train")), "needs the MeasEval corpus");
    List<Gold> gold = new ArrayList<>();
    for (String split : List.of("train", "trial")) {
      for (MeasEvalDocument document : MeasEvalCorpus.read(data.resolve(split))) {
        String text = document.text();
        QuantityReader reader = QuantityReader.builtIn().forDocument(text);
        for (MeasEvalRow row : document.rows()) {
          if (row.type() == MeasEvalRow.Type.QUANTITY
              && row.text().chars().anyMatch(Character::isDigit)) {
            Span span =
                new Span(
                    text.offsetByCodePoints(0, row.start()), text.offsetByCodePoints(0, row.end()));
            gold.add(new Gold(row, reader.read(text, new Span(0, text.length()), span)));
          }
        }
      }
    }
    return gold;
  }
}
