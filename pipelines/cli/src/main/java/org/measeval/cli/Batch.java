package org.measeval.cli;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.measeval.cli.Extractor.Extraction;
import org.measeval.io.reader.internal.Input;
import org.measeval.io.writer.internal.Destination;
import org.measeval.io.writer.internal.DocumentName;
import org.measeval.io.writer.internal.DocumentNames;
import org.measeval.io.writer.internal.Output;

/** Works through documents on several threads, and hands their results on in the input's order. */
final class Batch {
  /** How far a thread may run ahead of a slow document. This is what bounds the memory. */
  private static final int DOCUMENTS_AHEAD = 8;

  private final Extractor extractor;
  private final Output output;
  private final Destination destination;
  private final Journal journal;

  Batch(Extractor extractor, Output output, Destination destination, Journal journal) {
    this.extractor = extractor;
    this.output = output;
    this.destination = destination;
    this.journal = journal;
  }

  /** Throws only if the output cannot be written; a document's failure goes to the summary. */
  void run(Iterable<Input> inputs, int threads, Summary summary)
      throws IOException, InterruptedException, ExecutionException {
    ExecutorService workers = Executors.newFixedThreadPool(threads);
    DocumentNames names = new DocumentNames();
    Deque<Pending> pending = new ArrayDeque<>();
    try {
      for (Input input : inputs) {
        if (pending.size() / threads >= DOCUMENTS_AHEAD) {
          handOn(pending.remove(), summary);
        }
        DocumentName name = names.next(input);
        pending.add(new Pending(name, workers.submit(() -> process(input, name))));
      }
      while (!pending.isEmpty()) {
        handOn(pending.remove(), summary);
      }
    } finally {
      workers.shutdownNow();
      // The models must not be freed under a thread that still runs them.
      workers.awaitTermination(1, TimeUnit.MINUTES);
    }
  }

  private Outcome process(Input input, DocumentName name) throws IOException, InterruptedException {
    String key = Journal.key(input, name);
    Outcome earlier = journal.find(key);
    if (earlier != null) {
      return earlier;
    }
    Extraction extraction = extractor.extract(input, name);
    if (!extraction.files().isEmpty()) {
      destination.writeFiles(extraction.files());
    }
    journal.add(key, extraction.outcome());
    return extraction.outcome();
  }

  private void handOn(Pending document, Summary summary)
      throws IOException, InterruptedException, ExecutionException {
    Outcome outcome = document.outcome().get();
    output.append(document.name(), outcome.parts());
    summary.add(document.name(), outcome);
  }

  private record Pending(DocumentName name, Future<Outcome> outcome) {}
}
