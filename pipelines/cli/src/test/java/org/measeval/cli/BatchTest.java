package org.measeval.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.measeval.io.reader.internal.Inputs;
import org.measeval.io.writer.Format;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.Output;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.internal.EnginePool;

/** Runs batches with a stage that does as its text says, in place of the models. */
class BatchTest {
  private static final List<String> ANALYSED = new CopyOnWriteArrayList<>();

  @ParameterizedTest
  @EnumSource(names = {"JSONL", "CSV", "HTML", "XMI"})
  void aResumedRunGivesTheUnbrokenOutput(Format format, @TempDir Path folder) throws Exception {
    Run run = new Run(folder, format, "one", "two", "three");
    run.into("unbroken", false, true);
    run.into("broken", false, false);
    Path journal;
    try (var files = Files.newDirectoryStream(folder.resolve("broken"), "*.journal")) {
      journal = files.iterator().next();
    }
    try (RandomAccessFile cutShort = new RandomAccessFile(journal.toFile(), "rw")) {
      cutShort.setLength(cutShort.length() - 3);
    }

    run.into("broken", true, true);

    assertThat(ANALYSED).hasSize(1);
    String[] names = folder.resolve("unbroken").toFile().list();
    assertThat(folder.resolve("broken").toFile().list()).containsExactlyInAnyOrder(names);
    for (String name : names) {
      assertThat(folder.resolve("broken/" + name))
          .hasSameBinaryContentAs(folder.resolve("unbroken/" + name));
    }
  }

  @Test
  void resumingRedoesWhatChangedFailedOrWasDeleted(@TempDir Path folder) throws Exception {
    Run run = new Run(folder, Format.TEXT, "same", "old", "crash", "deleted");
    run.into("out", false, false);
    Files.writeString(folder.resolve("1.txt"), "changed");
    Files.delete(folder.resolve("out/3.txt"));

    run.into("out", true, true);

    assertThat(ANALYSED).containsExactlyInAnyOrder("changed", "crash", "deleted");
  }

  @Test
  void aDocumentThatHangsOrCrashesCostsOnlyItself(@TempDir Path folder) throws Exception {
    Run run = new Run(folder, Format.JSONL, "hang", "crash", "fine");
    run.timeLimit = Duration.ofSeconds(3);

    assertThat(run.into("out", false, true)).isEqualTo(ExitStatus.SOME_INPUTS_FAILED);
    assertThat(Files.readAllLines(folder.resolve("out/results.jsonl")))
        .satisfiesExactly(
            line -> assertThat(line).contains("0.txt: gave up after 3 s"),
            line -> assertThat(line).contains("1.txt: Out of memory"),
            line -> assertThat(line).contains("2.txt\",\"measurements\":[]"));
  }

  @Test
  void aJournalServesOneRunWithOneSetOfFlags(@TempDir Path folder) throws IOException {
    Destination destination = Destination.of(Format.XMI, folder.toString(), Writer.nullWriter());
    PrintWriter err = new PrintWriter(new StringWriter());

    Journal first = Journal.open(destination, Format.XMI, "k=50", false, err);
    assertThatThrownBy(() -> Journal.open(destination, Format.XMI, "k=50", true, err))
        .hasMessageContaining("Another run");
    first.close();
    assertThatThrownBy(() -> Journal.open(destination, Format.XMI, "k=25", true, err))
        .hasMessageContaining("other flags");
  }

  private static final class Run {
    private final Path folder;
    private final Format format;
    private final List<String> files = new ArrayList<>();
    private Duration timeLimit = Duration.ofMinutes(5);

    Run(Path folder, Format format, String... texts) throws IOException {
      this.folder = folder;
      this.format = format;
      for (String text : texts) {
        files.add(Files.writeString(folder.resolve(files.size() + ".txt"), text).toString());
      }
    }

    /** A run that does not finish is one that was killed just before its end. */
    int into(String name, boolean resume, boolean finish) throws Exception {
      ANALYSED.clear();
      PrintWriter err = new PrintWriter(new StringWriter());
      Destination destination = Destination.of(format, folder.resolve(name) + "/", err);
      try (EnginePool engines =
              new EnginePool(AnalysisEngineFactory.createEngineDescription(Obedient.class));
          Journal journal = Journal.open(destination, format, "", resume, err);
          Output output = Output.open(format, Task.ALL, destination, 0);
          Progress progress = new Progress(files.size(), true, err)) {
        Summary summary = new Summary(format, Task.ALL, progress);
        new Batch(new Extractor(engines, output, timeLimit), output, destination, journal)
            .run(Inputs.of(files, InputStream.nullInputStream()), 2, summary);
        if (finish) {
          output.finish();
          journal.discard();
        }
        return summary.exitStatus();
      }
    }
  }

  /** Hangs or crashes if the text says so. */
  public static final class Obedient extends JCasAnnotator_ImplBase {
    @Override
    public void process(JCas jcas) {
      String text = jcas.getDocumentText();
      ANALYSED.add(text);
      if (text.equals("crash")) {
        throw new OutOfMemoryError();
      }
      try {
        new CountDownLatch(text.equals("hang") ? 1 : 0).await();
      } catch (InterruptedException e) {
        throw new CancellationException();
      }
    }
  }
}
