package org.measeval.io.writer.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;
import org.measeval.pipelines.result.Measurement;
import org.measeval.pipelines.result.Measurement.SymbolReference;
import org.measeval.pipelines.result.SymbolDefinition;

/** A table of measurements and a notation table for each document, for reading. */
final class TableOutput extends SingleFileOutput {
  private final Task task;
  private final int width;

  TableOutput(Task task, PendingFile file, int width) {
    super(file);
    this.task = task;
    this.width = width;
  }

  @Override
  public Rendering render(JCas jcas, DocumentResult result, DocumentName name) {
    StringBuilder page = new StringBuilder("== ").append(Wording.oneLine(name.name()));
    if (result.title() != null) {
      page.append(": ").append(Wording.oneLine(result.title()));
    }
    page.append("\n\n");
    if (task.hasMeasurements()) {
      page.append(measurements(result.measurements())).append('\n');
    }
    if (task.hasSymbols() && !(task.hasMeasurements() && result.symbols().isEmpty())) {
      page.append(symbols(result.symbols())).append('\n');
    }
    return Rendering.ofParts(page.toString());
  }

  private String measurements(List<Measurement> measurements) {
    if (measurements.isEmpty()) {
      return "No measurements.\n";
    }
    return new TextTable<>(measurements)
        .column("Quantity", m -> Wording.printed(m.span().text()))
        .column("Unit", TableOutput::unit)
        .column("In SI", Wording::standardValue)
        .column("Modifiers", Wording::modifiers)
        .column("Entity", m -> Wording.text(m.entity()))
        .column("Property", m -> Wording.text(m.property()))
        .column(
            "Qualifiers",
            m -> m.qualifiers().stream().map(q -> q.span().text()).collect(joining("; ")))
        .column("Symbol", TableOutput::symbol)
        .column("Where", m -> Wording.place(m.location()))
        .layOut(width);
  }

  private String symbols(List<SymbolDefinition> symbols) {
    if (symbols.isEmpty()) {
      return "No symbol definitions.\n";
    }
    return new TextTable<>(symbols)
        .column("Symbol", SymbolDefinition::latex)
        .column("Meaning", TableOutput::meaning)
        .column("Mentions", s -> Integer.toString(s.mentions().size()))
        .column("Defined at", s -> Wording.place(s.location()))
        .layOut(width);
  }

  /** The unit as written, unless that is LaTeX and its code is known. */
  private static String unit(Measurement measurement) {
    String written = Objects.requireNonNullElse(measurement.unit(), "");
    return written.contains("\\")
        ? Objects.requireNonNullElse(measurement.ucum(), written)
        : written;
  }

  private static String symbol(Measurement measurement) {
    SymbolReference symbol = measurement.symbol();
    if (symbol == null) {
      return "";
    }
    return symbol.text() + (symbol.description() == null ? "" : ": " + symbol.description());
  }

  private static String meaning(SymbolDefinition symbol) {
    return symbol.descriptions().stream()
        .map(d -> (d.relation().equals("Count") ? "number of " : "") + d.span().text())
        .map(Wording::oneLine)
        .distinct()
        .collect(joining("; "));
  }
}
