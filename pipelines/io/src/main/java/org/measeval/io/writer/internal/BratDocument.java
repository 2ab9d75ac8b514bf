package org.measeval.io.writer.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.CodePoints;
import org.measeval.type.MeasuredEntity;
import org.measeval.type.MeasuredProperty;
import org.measeval.type.MeasurementRelation;
import org.measeval.type.Qualifier;
import org.measeval.type.Quantity;
import org.measeval.type.Symbol;
import org.measeval.type.SymbolDescription;
import org.measeval.type.SymbolRelation;
import org.measeval.type.Unit;

/** One document in brat's standoff format. */
final class BratDocument {
  private static final Rendering.File CONFIGURATION =
      new Rendering.File("annotation.conf", Resources.text("annotation.conf"));
  private static final List<Class<? extends Annotation>> SPAN_TYPES =
      List.of(
          Quantity.class,
          Unit.class,
          MeasuredEntity.class,
          MeasuredProperty.class,
          Qualifier.class,
          Symbol.class,
          SymbolDescription.class);

  /** A brat span cannot hold a line break or a tab, so it is cut into fragments at each. */
  private static final Pattern FRAGMENT = Pattern.compile("[^\\p{Cc}\\u2028\\u2029]+");

  private final CodePoints offsets;
  private final StringBuilder lines = new StringBuilder();
  private final Map<Character, Integer> lineCounts = new HashMap<>();
  private final Map<String, String> idByLine = new HashMap<>();
  private final Map<Annotation, String> idBySpan = new HashMap<>();

  private BratDocument(String text) {
    offsets = new CodePoints(text);
  }

  static Rendering render(JCas jcas, String stem) {
    Rendering.File text = text(jcas, stem);
    BratDocument brat = new BratDocument(text.content());
    SPAN_TYPES.forEach(type -> jcas.select(type).forEach(span -> brat.addSpan(type, span)));
    jcas.select(Quantity.class).forEach(brat::addModifiers);
    for (MeasurementRelation link : jcas.select(MeasurementRelation.class)) {
      brat.addRelation(link.getLabel(), link.getGovernor(), link.getDependent());
    }
    for (SymbolRelation link : jcas.select(SymbolRelation.class)) {
      brat.addRelation(link.getLabel(), link.getGovernor(), link.getDependent());
    }
    return Rendering.ofFiles(
        new Rendering.File(stem + ".ann", brat.lines.toString()), text, CONFIGURATION);
  }

  /** The file with the text that offsets index. */
  static Rendering.File text(JCas jcas, String stem) {
    return new Rendering.File(
        stem + ".txt", Objects.requireNonNullElse(jcas.getDocumentText(), ""));
  }

  private void addSpan(Class<? extends Annotation> type, Annotation span) {
    List<MatchResult> fragments = FRAGMENT.matcher(span.getCoveredText()).results().toList();
    List<String> ranges = new ArrayList<>();
    for (MatchResult fragment : fragments) {
      ranges.add(
          offsets.fromUtf16(span.getBegin() + fragment.start())
              + " "
              + offsets.fromUtf16(span.getBegin() + fragment.end()));
    }
    if (!ranges.isEmpty()) {
      String text = fragments.stream().map(MatchResult::group).collect(joining(" "));
      idBySpan.put(
          span, add('T', type.getSimpleName() + " " + String.join(";", ranges) + "\t" + text));
    }
  }

  private void addModifiers(Quantity quantity) {
    String id = idBySpan.get(quantity);
    if (id != null && quantity.getModifiers() != null) {
      quantity.getModifiers().forEach(modifier -> add('A', modifier + " " + id));
    }
  }

  private void addRelation(@Nullable String label, Annotation governor, Annotation dependent) {
    String from = idBySpan.get(governor);
    String to = idBySpan.get(dependent);
    if (label != null && from != null && to != null) {
      add('R', label + " Arg1:" + from + " Arg2:" + to);
    }
  }

  /** Adds a line unless it is there: an entity that several measurements share shows once. */
  private String add(char kind, String content) {
    return idByLine.computeIfAbsent(
        content,
        unseen -> {
          String id = kind + lineCounts.merge(kind, 1, Integer::sum).toString();
          lines.append(id).append('\t').append(content).append('\n');
          return id;
        });
  }
}
