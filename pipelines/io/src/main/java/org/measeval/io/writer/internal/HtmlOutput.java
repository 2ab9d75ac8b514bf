package org.measeval.io.writer.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.measeval.pipelines.Task;
import org.measeval.pipelines.result.DocumentResult;

/**
 * The report: one page, or for a large run an index and a page for each paper. A document's parts
 * are its title, its cells in the index and, unless it failed, its section.
 */
final class HtmlOutput implements Output {
  private static final int MAX_PAPERS_ON_ONE_PAGE = 20;

  private final Task task;
  private final Destination destination;
  private final PendingFile main;
  private final List<Paper> waiting = new ArrayList<>();
  private boolean split;

  HtmlOutput(Task task, Destination destination) throws IOException {
    this.task = task;
    this.destination = destination;
    main = destination.openMain();
  }

  @Override
  public Rendering render(JCas jcas, DocumentResult result, DocumentName name) {
    return Rendering.ofParts(
        Objects.requireNonNullElse(result.title(), name.name()),
        HtmlPage.indexCells(result, task),
        new HtmlSection(jcas, result, task).render(name));
  }

  @Override
  public List<String> renderFailure(DocumentName name, String error) {
    return List.of(name.name(), HtmlPage.failureCells(error, task), "");
  }

  @Override
  public void append(DocumentName name, List<String> parts) throws IOException {
    waiting.add(new Paper(name.stem(), parts.get(0), parts.get(1), parts.get(2)));
    String folder = destination.besideMain(Destination.PAGES_SUFFIX);
    if (folder != null && (split || waiting.size() > MAX_PAPERS_ON_ONE_PAGE)) {
      writePages(folder);
    }
  }

  @Override
  public void finish() throws IOException {
    if (split) {
      main.write(HtmlPage.INDEX_END + HtmlPage.end(""));
    } else {
      writeOnePage();
    }
    main.commit();
  }

  @Override
  public void close() throws IOException {
    main.close();
  }

  private void writeOnePage() throws IOException {
    boolean alone = waiting.size() == 1 && !waiting.get(0).failed();
    main.write(HtmlPage.start(alone ? waiting.get(0).title() : "Papers", null));
    if (!alone) {
      main.write(HtmlPage.indexStart(task));
      for (Paper paper : waiting) {
        main.write(paper.indexRow("#" + encode(HtmlSection.id(paper.stem()))));
      }
      main.write(HtmlPage.INDEX_END);
    }
    for (Paper paper : waiting) {
      main.write(paper.section());
    }
    boolean math = waiting.stream().anyMatch(paper -> HtmlSection.hasMath(paper.section()));
    main.write(HtmlPage.end(math ? HtmlPage.inlineMathScript() : ""));
  }

  private void writePages(String folder) throws IOException {
    if (!split) {
      split = true;
      main.write(HtmlPage.start("Papers", null) + HtmlPage.indexStart(task));
      write(folder + "/" + HtmlPage.MATH_FILE, HtmlPage.mathLibrary());
    }
    String index = "../" + encode(Destination.name(Objects.requireNonNull(destination.mainFile())));
    for (Paper paper : waiting) {
      String file = paper.stem() + ".html";
      if (!paper.failed()) {
        write(
            folder + "/" + file,
            HtmlPage.start(paper.title(), index)
                + paper.section()
                + HtmlPage.end(HtmlPage.LINKED_MATH_SCRIPT));
      }
      main.write(paper.indexRow(encode(folder) + "/" + encode(file)));
    }
    waiting.clear();
  }

  private void write(String file, String content) throws IOException {
    destination.writeFiles(List.of(new Rendering.File(file, content)));
  }

  private static String encode(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20");
  }

  private record Paper(String stem, String title, String cells, String section) {
    boolean failed() {
      return section.isEmpty();
    }

    String indexRow(String link) {
      return HtmlPage.indexRow(title, failed() ? null : link, cells);
    }
  }
}
