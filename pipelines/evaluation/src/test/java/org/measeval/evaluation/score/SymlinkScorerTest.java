package org.measeval.evaluation.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.measeval.io.corpus.internal.SymlinkParagraph;
import org.measeval.io.corpus.internal.SymlinkParagraph.Entity;
import org.measeval.io.corpus.internal.SymlinkParagraph.Relation;

class SymlinkScorerTest {
  private static final String TEXT = "the mass m and the speed v";
  private static final Entity THE_MASS = entity("PRIMARY", "the mass");
  private static final Entity MASS = entity("PRIMARY", "mass");
  private static final Entity M = entity("SYMBOL", "m");
  private static final Entity SPEED = entity("PRIMARY", "speed");
  private static final Entity V = entity("SYMBOL", "v");

  @Test
  void relationsNeedExactEndsButDefinitionsOnlyOverlap() {
    SymlinkScore score =
        SymlinkScorer.score(
            List.of(paragraph("cs", direct(THE_MASS, M), direct(SPEED, V))),
            List.of(paragraph("cs", direct(MASS, M), direct(SPEED, V))));

    assertThat(score.relations()).isEqualTo(new Matches(1, 2, 2));
    assertThat(score.definitions()).isEqualTo(new Matches(2, 2, 2));
  }

  @Test
  void labelAndDirectionCount() {
    SymlinkScore score =
        SymlinkScorer.score(
            List.of(paragraph("cs", direct(MASS, M))),
            List.of(paragraph("cs", direct(M, MASS), new Relation("Count", MASS, M))));

    assertThat(score.relations()).isEqualTo(new Matches(0, 2, 1));
    assertThat(score.byRelation()).containsEntry("Count", new Matches(0, 1, 0));
    assertThat(score.definitions().f1()).isZero();
  }

  @Test
  void findsEachDefinitionOnlyOnce() {
    SymlinkScore score =
        SymlinkScorer.score(
            List.of(paragraph("cs", direct(MASS, M))),
            List.of(paragraph("cs", direct(THE_MASS, M), direct(MASS, M), direct(MASS, M))));

    assertThat(score.definitions().precision()).isEqualTo(0.5);
    assertThat(score.definitions().recall()).isEqualTo(1);
  }

  @Test
  void scoresEntitiesInFourWays() {
    SymlinkScore score =
        SymlinkScorer.score(
            List.of(paragraph("cs", direct(THE_MASS, M), direct(SPEED, V))),
            List.of(paragraph("cs", direct(MASS, M), direct(entity("ORDERED", "speed"), V))));

    assertThat(score.entities())
        .containsExactly(
            entry("strict", new Matches(2, 4, 4)),
            entry("exact", new Matches(3, 4, 4)),
            entry("partial", new Matches(3.5, 4, 4)),
            entry("type", new Matches(3, 4, 4)));
  }

  @Test
  void paragraphsOnOneSideOnlyCountAsErrorsInTheirField() {
    SymlinkScore score =
        SymlinkScorer.score(
            List.of(paragraph("cs", direct(MASS, M))), List.of(paragraph("econ", direct(MASS, M))));

    assertThat(score.byField())
        .containsExactly(entry("cs", new Matches(0, 0, 1)), entry("econ", new Matches(0, 1, 0)));
  }

  private static Entity entity(String label, String text) {
    int start = TEXT.lastIndexOf(text);
    return new Entity(text, label, start, start + text.length());
  }

  private static Relation direct(Entity from, Entity to) {
    return new Relation("Direct", from, to);
  }

  private static SymlinkParagraph paragraph(String field, Relation... relations) {
    return new SymlinkParagraph(
        field + "/1",
        TEXT,
        Stream.of(relations).flatMap(link -> Stream.of(link.from(), link.to())).toList(),
        List.of(relations),
        JsonNodeFactory.instance.objectNode().put("topic", field));
  }
}
