package org.measeval.engines.internal.tagging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.measeval.engines.internal.Span;

class WindowingTest {

  @Property(seed = "3", tries = 100)
  void windowsCoverASentenceOfAnyLength(@ForAll @IntRange(min = 1, max = 2000) int length) {
    List<Span> windows = QuantityModel.windows(new Span(7, 7 + length));
    assertThat(windows).allMatch(window -> window.length() <= Window.MAX_WORDS);
    assertThat(IntStream.range(7, 7 + length))
        .allMatch(word -> windows.stream().anyMatch(it -> it.contains(new Span(word, word + 1))));
  }

  @Test
  void everyQuantityOfAnEndlessListGetsAWindow() {
    Prose prose = ProseFixture.of("5 m, ".repeat(500));
    List<Span> quantities =
        IntStream.range(0, 500).mapToObj(i -> new Span(5 * i, 5 * i + 3)).toList();
    List<Focus.Group> groups = Focus.groups(prose, quantities);
    assertThat(groups.stream().flatMap(group -> group.members().stream())).hasSize(500);
    for (Focus.Group group : groups) {
      assertThat(group.words().length()).isLessThanOrEqualTo(Window.MAX_WORDS);
      assertThat(group.members()).allMatch(focus -> group.words().contains(focus.range()));
    }
  }

  @Test
  void contextReachesIntoTheSentenceBeforeButNotTheParagraphBefore() {
    String text = "Other things. We cut a rod. It is 5 m long. Next.";
    Prose prose =
        new Prose(
            text,
            List.of(new Span(0, 13), new Span(14, 27), new Span(28, 43), new Span(44, 49)),
            List.of(new Span(0, 13), new Span(14, 49)),
            List.of());
    Focus.Group group = Focus.groups(prose, List.of(ProseFixture.offsets(prose, "5 m"))).get(0);
    assertThat(prose.offsetsOf(group.words()).in(text)).isEqualTo("We cut a rod. It is 5 m long.");
  }

  @Test
  void formulasAndCompoundsAreNotCut() {
    Prose prose = ProseFixture.of("Fe-rich SO2 - dry");
    assertThat(IntStream.range(0, 7).filter(prose::isFused)).containsExactly(1, 2, 4);
  }

  @Test
  void onlySentencesWithACueAreRead() {
    Prose prose = ProseFixture.of("No number here.\nIt has 2 or 3 legs.");
    List<Span> cues = List.of(ProseFixture.offsets(prose, "2"), ProseFixture.offsets(prose, "3"));
    assertThat(prose.sentencesWith(cues)).containsExactly(prose.sentences().get(1));
  }
}
