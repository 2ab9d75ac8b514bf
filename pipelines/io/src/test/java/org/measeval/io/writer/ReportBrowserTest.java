package org.measeval.io.writer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.openqa.selenium.By.cssSelector;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Uses the report as a reader does, in headless Chromium. */
class ReportBrowserTest {
  private static final String QUANTITY_CELLS =
      ".measurements tbody tr:not([hidden]) td:first-child";

  private static @Nullable ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    Optional<File> chromium = onPath("chromium").or(() -> onPath("google-chrome"));
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(chromium.isPresent() && driver.isPresent(), "needs chromium and chromedriver");
    ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow());
    options.addArguments(
        "--headless",
        "--window-size=1400,800",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    // With the driver given, Selenium neither looks one up nor reports its use.
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.orElseThrow()).build(),
            options);
  }

  @AfterEach
  void noScriptFailedAndNothingWasBlocked() {
    assertThat(browser().manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void hoverAndFocusLightUpAMeasurement(@TempDir Path folder) throws UIMAException {
    open(folder, 1);

    new Actions(browser()).moveToElement(find(".text .quantity")).perform();
    assertThat(lit("entity")).isEqualTo("=SUM(A1) rods");
    assertThat(lit("property")).isEqualTo("\"tip\"\nlength");
    assertThat(lit("qualifier")).isEqualTo("at -5 and 10 K");
    assertThat(find("tr.lit td").getText()).isEqualTo("2.50 mm");

    find(".text .quantity").sendKeys(Keys.TAB);
    assertThat(lit("quantity")).isEqualTo("-5 and 10 K");
    assertThat(lit("property")).isEmpty();
  }

  @Test
  void theTableSortsAndSearches(@TempDir Path folder) throws UIMAException {
    open(folder, 1);

    find(".measurements th:nth-child(2) button").click();
    assertThat(texts(QUANTITY_CELLS)).containsExactly("-5 and 10 K\nIsList", "2.50 mm");
    find(".measurements th:nth-child(2) button").click();
    assertThat(texts(QUANTITY_CELLS)).startsWith("2.50 mm");

    find("input").sendKeys("RODS tip");
    assertThat(texts(QUANTITY_CELLS)).containsExactly("2.50 mm");
    assertThat(find(".count").getText()).isEqualTo("1 of 2");
  }

  @Test
  void mathIsSetAndMarkupInAPaperStaysText(@TempDir Path folder) throws UIMAException {
    open(folder, 2);

    assertThat(find(".notation math msub mi").getDomProperty("textContent")).isEqualTo("ρ");
    assertThat(find(".text").getDomProperty("textContent")).contains("<script>document.title");
    assertThat(browser().getTitle()).isEqualTo("Papers – MeasEval");
    assertThat(folder.toFile().list()).containsExactly("my report.html");
  }

  @Test
  void aLargeRunHasAnIndexAndAPageForEachPaper(@TempDir Path folder) throws UIMAException {
    open(folder, 25);
    assertThat(browser().findElements(cssSelector(".papers tbody tr"))).hasSize(25);

    browser().findElement(By.linkText("<b> #24 5%.txt")).click();
    assertThat(find("h1").getText()).isEqualTo("<b> #24 5%.txt");
    assertThat(browser().findElements(cssSelector(".notation math"))).hasSize(1);

    browser().findElement(By.linkText("All papers")).click();
    assertThat(find("h1").getText()).isEqualTo("Papers");
  }

  private static void open(Path folder, int papers) throws UIMAException {
    Path report = folder.resolve("my report.html");
    List<String> names = IntStream.range(0, papers).mapToObj(i -> "<b> #" + i + " 5%.txt").toList();
    SamplePaper.write(Format.HTML, report, names);
    browser().get(report.toUri().toString());
  }

  private static String lit(String part) {
    return browser().findElements(cssSelector(".text [data-lit~=" + part + "]")).stream()
        .map(span -> span.getDomProperty("textContent"))
        .collect(joining());
  }

  private static List<String> texts(String selector) {
    return browser().findElements(cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  private static WebElement find(String selector) {
    return browser().findElement(cssSelector(selector));
  }

  private static ChromeDriver browser() {
    return Objects.requireNonNull(browser);
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
