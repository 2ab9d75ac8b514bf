package org.measeval.engines.measurement;

import java.math.BigDecimal;
import java.util.List;
import org.apache.uima.fit.util.FSCollectionFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.jspecify.annotations.Nullable;
import org.measeval.engines.internal.modifier.ModifierClassifier;
import org.measeval.engines.internal.value.Numbers;
import org.measeval.engines.internal.value.Reading;
import org.measeval.engines.internal.value.Reading.Trait;
import org.measeval.engines.internal.value.Role;
import org.measeval.type.Quantity;

/** Writes a reading to a Quantity. It sets every feature, so nothing stays of an earlier run. */
final class QuantityFeatures {
  private QuantityFeatures() {}

  static void write(JCas jcas, Quantity quantity, Reading reading, List<String> modifiers) {
    boolean count = reading.role() == Role.MEASUREMENT && ModifierClassifier.isCount(modifiers);
    quantity.setRole((count ? Role.COUNT : reading.role()).label());
    quantity.setModifiers(array(jcas, modifiers));
    quantity.setNote(reading.note());
    writeNumbers(jcas, quantity, reading);
    Reading.Unit unit = reading.unit();
    quantity.setUnit(unit == null ? null : unit.span().in(jcas.getDocumentText()));
    quantity.setUcum(unit == null ? null : unit.ucum());
    quantity.setBasis(unit == null ? null : unit.basis());
    quantity.setSiUnit(unit == null ? null : unit.siUnit());
    writeSi(jcas, quantity, unit == null ? Numbers.NONE : unit.si());
  }

  private static void writeNumbers(JCas jcas, Quantity quantity, Reading reading) {
    Numbers numbers = reading.numbers();
    boolean symmetric = numbers.tolerance() != null;
    quantity.setValue(decimal(numbers.value()));
    quantity.setLow(decimal(numbers.low()));
    quantity.setHigh(decimal(numbers.high()));
    quantity.setLowExclusive(
        numbers.low() != null && reading.traits().contains(Trait.LOW_EXCLUSIVE));
    quantity.setHighExclusive(
        numbers.high() != null && reading.traits().contains(Trait.HIGH_EXCLUSIVE));
    quantity.setValues(decimals(jcas, numbers.values()));
    quantity.setDimensions(
        !numbers.values().isEmpty() && reading.traits().contains(Trait.DIMENSIONS));
    quantity.setTolerance(decimal(numbers.tolerance()));
    quantity.setToleranceLow(symmetric ? null : decimal(numbers.toleranceLow()));
    quantity.setToleranceHigh(symmetric ? null : decimal(numbers.toleranceHigh()));
  }

  private static void writeSi(JCas jcas, Quantity quantity, Numbers si) {
    boolean symmetric = si.tolerance() != null;
    quantity.setSiValue(decimal(si.value()));
    quantity.setSiLow(decimal(si.low()));
    quantity.setSiHigh(decimal(si.high()));
    quantity.setSiValues(decimals(jcas, si.values()));
    quantity.setSiTolerance(decimal(si.tolerance()));
    quantity.setSiToleranceLow(symmetric ? null : decimal(si.toleranceLow()));
    quantity.setSiToleranceHigh(symmetric ? null : decimal(si.toleranceHigh()));
  }

  private static @Nullable String decimal(@Nullable BigDecimal number) {
    return number == null ? null : number.toString();
  }

  private static @Nullable StringArray decimals(JCas jcas, List<BigDecimal> numbers) {
    return array(jcas, numbers.stream().map(BigDecimal::toString).toList());
  }

  private static @Nullable StringArray array(JCas jcas, List<String> strings) {
    return strings.isEmpty() ? null : FSCollectionFactory.createStringArray(jcas, strings);
  }
}
