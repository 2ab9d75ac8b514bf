package org.measeval.engines.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleTest {
  private static final byte[] CONTENT = "not a graph".getBytes(UTF_8);

  @TempDir Path folder;

  @BeforeEach
  void writeBundle() throws IOException {
    Files.write(folder.resolve("model.onnx"), CONTENT);
    Map<String, String> checksums = Map.of("model.onnx", Manifest.checksum(CONTENT));
    Manifest manifest =
        new Manifest("measurements", "tiny", List.of(), List.of(), Map.of("k", 0.5), checksums);
    Files.write(folder.resolve(Manifest.FILE), manifest.toBytes());
  }

  @Test
  void isSharedUntilItsLastUserClosesIt() {
    Bundle first = open();
    try (Bundle second =
        Bundle.open(folder.toUri().toString(), "measurements", Execution.DEFAULT)) {
      assertThat(second).isSameAs(first);
      first.close();
      assertThat(second.bytes("model.onnx")).isEqualTo(CONTENT);
    }
    try (Bundle third = open()) {
      assertThat(third).isNotSameAs(first);
    }
  }

  @Test
  void readsAManifestThatAnEditorSaved() throws IOException {
    editManifest("\n", "\r\n");
    editManifest("\\A", "\ufeff");
    try (Bundle bundle = open()) {
      assertThat(bundle.setting("k")).isEqualTo(0.5);
    }
  }

  @Test
  void namesAMissingBundle() {
    assertThatThrownBy(() -> Manifest.of(folder.resolve("absent").toString()))
        .hasMessageContainingAll("absent", "no model bundle", "measeval train");
    assertThatThrownBy(() -> Manifest.of("classpath:/absent"))
        .hasMessageContainingAll("classpath:absent", "measeval-models-en");
  }

  @Test
  void namesAMissingFile() throws IOException {
    Files.delete(folder.resolve("model.onnx"));
    assertThatThrownBy(this::open)
        .hasMessageContainingAll("model.onnx is missing", "Copy it again");
  }

  @Test
  void namesAChangedFile() throws IOException {
    Files.writeString(folder.resolve("model.onnx"), "cut short");
    try (Bundle bundle = open()) {
      assertThatThrownBy(() -> bundle.graph("model.onnx"))
          .hasMessageContainingAll("damaged", "model.onnx does not match its checksum");
    }
  }

  @Test
  void refusesABrokenManifest() throws IOException {
    editManifest("\"task\"", "task");
    assertThatThrownBy(this::open).hasMessageContainingAll("damaged", "not valid JSON");
  }

  @Test
  void refusesANewerFormat() throws IOException {
    editManifest("\"formatVersion\" : 1", "\"formatVersion\" : 2");
    assertThatThrownBy(this::open).hasMessageContainingAll("format version 2", "Upgrade");
  }

  @Test
  void refusesAnotherTask() {
    assertThatThrownBy(() -> Bundle.open(folder.toString(), "symbols", Execution.DEFAULT))
        .hasMessageContainingAll("is for measurements", "--task symbols");
  }

  @Test
  void listsTheProvidersWhenOneIsAbsent() {
    try (Bundle bundle = Bundle.open(folder.toString(), "measurements", new Execution("CUDA", 1))) {
      assertThatThrownBy(() -> bundle.graph("model.onnx"))
          .hasMessageContainingAll("no execution provider 'cuda'", "cpu", "onnxruntime_gpu");
    }
  }

  private Bundle open() {
    return Bundle.open(folder.toString(), "measurements", Execution.DEFAULT);
  }

  private void editManifest(String pattern, String replacement) throws IOException {
    Path file = folder.resolve(Manifest.FILE);
    Files.writeString(file, Files.readString(file).replaceAll(pattern, replacement));
  }
}
