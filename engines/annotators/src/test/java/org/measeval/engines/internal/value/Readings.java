package org.measeval.engines.internal.value;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.ScoredSpan;
import org.measeval.engines.internal.Span;
import org.measeval.engines.internal.value.Reading.Trait;

/** Runs the grammar without a model, and writes what it reads as short strings. */
final class Readings {
  static final Readings BUILT_IN = new Readings(null);

  final QuantityRepair repair;
  final QuantityReader reader;

  Readings(@Nullable Path unitsFile) {
    try {
      repair = QuantityRepair.create(unitsFile);
      reader = QuantityReader.create(unitsFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Reading> find(String text) {
    Span all = new Span(0, text.length());
    List<Reading> readings = new ArrayList<>();
    for (ScoredSpan found : repair.forDocument(text).parse(text, all).repair(List.of())) {
      readings.add(reader.forDocument(text).read(text, all, found.span()));
    }
    return readings;
  }

  /** Every quantity of a sentence, like "5..10 mg = 0.000005..0.00001 kg; 3 count". */
  String describe(String text) {
    return find(text).stream().map(Readings::describe).collect(Collectors.joining("; "));
  }

  static String describe(Reading reading) {
    List<String> parts = new ArrayList<>(List.of(describe(reading.numbers(), reading)));
    Reading.Unit unit = reading.unit();
    if (unit != null) {
      parts.add(Objects.toString(unit.ucum(), "?"));
      parts.add(unit.basis() == null ? "" : "by " + unit.basis());
      parts.add(
          unit.siUnit() == null ? "" : "= " + describe(unit.si(), reading) + " " + unit.siUnit());
    }
    parts.add(reading.role() == Role.MEASUREMENT ? "" : reading.role().label());
    parts.add(reading.note() == null ? "" : "(note)");
    parts.removeIf(String::isEmpty);
    return String.join(" ", parts);
  }

  private static String describe(Numbers numbers, Reading reading) {
    StringBuilder text = new StringBuilder(Objects.toString(numbers.value(), ""));
    if (numbers.low() != null || numbers.high() != null) {
      text.append(Objects.toString(numbers.low(), ""))
          .append(reading.traits().contains(Trait.LOW_EXCLUSIVE) ? "<.." : "..")
          .append(reading.traits().contains(Trait.HIGH_EXCLUSIVE) ? "<" : "")
          .append(Objects.toString(numbers.high(), ""));
    }
    String joint = reading.traits().contains(Trait.DIMENSIONS) ? "×" : ",";
    text.append(numbers.values().stream().map(Object::toString).collect(Collectors.joining(joint)));
    if (numbers.tolerance() != null) {
      text.append('±').append(numbers.tolerance());
    } else if (numbers.toleranceLow() != null) {
      text.append('-').append(numbers.toleranceLow()).append('+').append(numbers.toleranceHigh());
    }
    return text.toString();
  }
}
