package org.measeval.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a skeleton of the project, with scripts in place of Maven and Java. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
  private static final String WORKING_MAVEN =
      "echo noise; mkdir -p target/launcher/lib pipelines/cli/target;"
          + " touch pipelines/cli/target/measeval-cli.jar";

  @Test
  void passesArgumentsOnAndBuildsOnlyWhenASourceChanged(@TempDir Path folder) throws Exception {
    Path root = project(folder, WORKING_MAVEN);

    Run first = launch(folder, "extract", "my *.txt");
    assertThat(first.err()).contains("building");
    assertThat(first.out().lines())
        .doesNotContain("noise")
        .contains("-Xmx1g", "-Dmeaseval.root=" + root.toRealPath())
        .endsWith("org.measeval.cli.Main", "extract", "my *.txt");

    change(root.resolve("pipelines/cli/src/test/A.java"));
    assertThat(launch(folder).err()).isEmpty();

    change(root.resolve("engines/src/main/A.java"));
    assertThat(launch(folder).err()).contains("building");
  }

  @Test
  void aFailedBuildIsShownAndTriedAgain(@TempDir Path folder) throws Exception {
    project(folder, "echo no network; exit 1");

    Run failed = launch(folder);
    assertThat(failed.status()).isEqualTo(2);
    assertThat(failed.err()).contains("no network", "the build failed");
    assertThat(failed.out()).isEmpty();

    script(folder.resolve("bin/mvn"), WORKING_MAVEN);
    assertThat(launch(folder).status()).isZero();
  }

  private static Path project(Path folder, String maven) throws IOException {
    Path root = folder.resolve("my project");
    for (String path : List.of("measeval-types", "engines/src/main", "pipelines/cli/src/test")) {
      Files.createDirectories(root.resolve(path));
    }
    Files.createFile(root.resolve("pom.xml"));
    Path launcher = Path.of(System.getProperty("measeval.root"), "measeval");
    Files.copy(launcher, root.resolve("measeval"), COPY_ATTRIBUTES);
    Files.createDirectory(folder.resolve("bin"));
    Files.createSymbolicLink(folder.resolve("bin/link"), Path.of("../my project/measeval"));
    script(folder.resolve("bin/mvn"), maven);
    script(folder.resolve("bin/java"), "printf '%s\\n' \"$@\"");
    return root;
  }

  private static void script(Path file, String body) throws IOException {
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private static void change(Path file) throws IOException {
    Files.setLastModifiedTime(Files.createFile(file), FileTime.from(Instant.now().plusSeconds(60)));
  }

  private static Run launch(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(folder.resolve("bin/link").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", folder.toString());
    builder.environment().put("JAVA_OPTS", "-Xmx1g -Dother=1");
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  private record Run(int status, String out, String err) {}
}
