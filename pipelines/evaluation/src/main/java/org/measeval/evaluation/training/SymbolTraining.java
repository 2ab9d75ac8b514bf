package org.measeval.evaluation.training;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.measeval.engines.internal.model.WordPieces;
import org.measeval.engines.internal.stage.Spans;
import org.measeval.engines.internal.symbol.Layouts;
import org.measeval.engines.internal.symbol.model.Instances;
import org.measeval.engines.internal.symbol.model.Link;
import org.measeval.engines.internal.symbol.model.Relation;
import org.measeval.engines.internal.symbol.model.SpanRanker;
import org.measeval.engines.internal.symbol.model.Windows;
import org.measeval.engines.internal.symbol.reading.ParagraphLayout;
import org.measeval.engines.text.SentenceSplitter;
import org.measeval.engines.text.StructureAnnotator;
import org.measeval.io.corpus.internal.SymlinkCas;
import org.measeval.io.corpus.internal.SymlinkCorpus;
import org.measeval.io.corpus.internal.SymlinkParagraph;
import org.measeval.type.SymbolRelation;

/** Trains the symbol ranker and linker from Symlink corpora. */
public final class SymbolTraining implements TrainingTask {

  @Override
  public String name() {
    return SpanRanker.TASK;
  }

  @Override
  public List<String> labels() {
    return Relation.labels();
  }

  @Override
  public Map<String, Double> trainingSettings() {
    return Map.ofEntries(
        Map.entry("seed", 1.0),
        Map.entry("epochs", 4.0),
        Map.entry("batchSize", 6.0),
        Map.entry("learningRate", 2e-4),
        Map.entry("headLearningRate", 1.5e-3),
        Map.entry("layerDecay", 0.9),
        Map.entry("layers", 0.0),
        Map.entry("maskedPieces", 0.04),
        Map.entry("maxPooling", 0.0),
        Map.entry("sample", 1000.0),
        Map.entry("topK", 64.0),
        Map.entry("rankingWeight", 0.5),
        Map.entry("choiceWeight", 0.5),
        Map.entry("renamedSymbols", 0.5),
        Map.entry("swappedDescriptions", 0.25),
        Map.entry("unlabelledShare", 0.25));
  }

  @Override
  public Map<String, Double> decodingSettings() {
    return Map.of(
        "definitionThreshold", 0.2,
        "coreferenceThreshold", 0.15,
        "confidenceSlope", 1.0,
        "confidenceOffset", 0.0);
  }

  @Override
  public Map<String, byte[]> prepare(
      TrainingRequest request,
      Map<String, Double> settings,
      WordPieces vocabulary,
      Consumer<Object> sink,
      Consumer<String> progress)
      throws IOException, UIMAException {
    if (!request.teachers().isEmpty()) {
      throw new IllegalArgumentException(
          "Only measurement models learn from teachers. Leave out --teacher and --unlabelled.");
    }
    AnalysisEngine earlierStages =
        createEngine(
            createEngineDescription(
                StructureAnnotator.description(), SentenceSplitter.description()));
    JCas jcas = JCasFactory.createJCas();
    List<Path> files = files(request.corpora());
    int relations = 0;
    for (int source = 0; source < files.size(); source++) {
      for (SymlinkParagraph paragraph : SymlinkCorpus.read(files.get(source))) {
        jcas.reset();
        SymlinkCas.addGold(paragraph, jcas);
        earlierStages.process(jcas);
        write(jcas, source, vocabulary, sink);
        relations += paragraph.relations().size();
      }
    }
    if (relations == 0) {
      throw new IOException(
          "%s holds no labelled relation. Give Symlink .json files with entities and relations."
              .formatted(request.corpora()));
    }
    progress.accept("Read %d labelled relations.".formatted(relations));
    return Map.of();
  }

  private static void write(JCas jcas, int source, WordPieces vocabulary, Consumer<Object> sink) {
    List<Link> gold = new ArrayList<>();
    for (SymbolRelation link : jcas.select(SymbolRelation.class)) {
      Relation relation = Relation.of(link.getLabel());
      if (relation != null) {
        gold.add(
            new Link(Spans.of(link.getGovernor()), Spans.of(link.getDependent()), relation, 1));
      }
    }
    for (ParagraphLayout layout : Layouts.of(jcas, Spans.of(jcas.select(Sentence.class)))) {
      Windows.forEach(
          layout, true, vocabulary, window -> sink.accept(Instances.of(window, gold, source)));
    }
  }

  /** Files are read one by one, as the model learns the labelling habits of each. */
  private static List<Path> files(List<Path> corpora) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path corpus : corpora) {
      if (Files.isDirectory(corpus)) {
        try (Stream<Path> entries = Files.list(corpus)) {
          entries.filter(SymbolTraining::isJson).sorted().forEach(files::add);
        }
      } else {
        files.add(corpus);
      }
    }
    return files;
  }

  private static boolean isJson(Path file) {
    String name = file.getFileName().toString();
    return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(".json");
  }
}
