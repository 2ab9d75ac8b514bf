package org.measeval.pipelines.result;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.CodePoints;
import org.measeval.type.SourceRegion;

/** Says where an annotation stands, without scanning the text again for each. */
final class SourceText {
  private static final int MAX_SENTENCE_LENGTH = 500;

  private final String text;
  private final CodePoints offsets;
  private final int[] lineEnds;
  private final NavigableMap<Integer, Sentence> sentences = new TreeMap<>();
  private final NavigableMap<Integer, SourceRegion> regions = new TreeMap<>();

  SourceText(JCas jcas) {
    text = Objects.requireNonNullElse(jcas.getDocumentText(), "");
    offsets = new CodePoints(text);
    lineEnds = IntStream.range(0, text.length()).filter(this::endsLine).toArray();
    jcas.select(Sentence.class).forEach(s -> sentences.putIfAbsent(s.getBegin(), s));
    jcas.select(SourceRegion.class).forEach(r -> regions.putIfAbsent(r.getBegin(), r));
  }

  /** The annotation as a span. A confidence of 0 is one that nobody set. */
  TextSpan span(Annotation annotation, float confidence) {
    return new TextSpan(
        annotation.getCoveredText(),
        offsets.fromUtf16(annotation.getBegin()),
        offsets.fromUtf16(annotation.getEnd()),
        confidence > 0 ? Math.round(confidence * 10_000) / 10_000.0 : null);
  }

  /** The sentence of the annotation; of a long one, the part that has the annotation midway. */
  String sentence(Annotation annotation) {
    Sentence sentence = enclosing(sentences, annotation);
    int first = sentence == null ? 0 : sentence.getBegin();
    int last = sentence == null ? text.length() : Math.max(sentence.getEnd(), annotation.getEnd());
    int margin = Math.max(0, MAX_SENTENCE_LENGTH - (annotation.getEnd() - annotation.getBegin()));
    int begin =
        Math.max(first, Math.min(annotation.getBegin() - margin / 2, last - MAX_SENTENCE_LENGTH));
    int end = Math.min(last, begin + MAX_SENTENCE_LENGTH);
    return text.substring(splitsPair(begin) ? begin + 1 : begin, splitsPair(end) ? end - 1 : end)
        .strip();
  }

  @Nullable Location location(Annotation annotation) {
    SourceRegion region = enclosing(regions, annotation);
    if (region == null) {
      return null;
    }
    int linesIn = linesBefore(annotation) - linesBefore(region);
    Location location =
        new Location(
            region.getFile(),
            region.getLine() > 0 ? region.getLine() + linesIn : null,
            region.getPage() > 0 ? region.getPage() : null,
            region.getSection(),
            region.getZone());
    return location.equals(new Location(null, null, null, null, null)) ? null : location;
  }

  private static <A extends Annotation> @Nullable A enclosing(
      NavigableMap<Integer, A> byBegin, Annotation annotation) {
    Map.Entry<Integer, A> before = byBegin.floorEntry(annotation.getBegin());
    return before != null && annotation.getBegin() < before.getValue().getEnd()
        ? before.getValue()
        : null;
  }

  private boolean splitsPair(int offset) {
    return offset > 0
        && offset < text.length()
        && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
  }

  private boolean endsLine(int offset) {
    char c = text.charAt(offset);
    return c == '\n' || (c == '\r' && !text.startsWith("\n", offset + 1));
  }

  private int linesBefore(Annotation annotation) {
    int index = Arrays.binarySearch(lineEnds, annotation.getBegin());
    return index >= 0 ? index : -index - 1;
  }
}
