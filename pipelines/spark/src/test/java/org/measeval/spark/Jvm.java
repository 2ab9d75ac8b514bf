package org.measeval.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.spark.launcher.JavaModuleOptions;

/** A Java process that a test started, with the file that holds all it prints. */
record Jvm(Process process, Path log) {
  static final String JOB_JAR = System.getProperty("measeval.job");
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** The libraries of the job's jar that a Spark installation has too. */
  private static final Pattern SHARED =
      Pattern.compile("(commons-(codec|compress|io|lang3)|failureaccess|gson|guava|jakarta|xz).*");

  /** Starts a class of the product. */
  static Jvm ofProduct(Path folder, String... command) throws IOException {
    return start(folder, CLASS_PATH, command);
  }

  /** Starts a class of Spark, which as on a cluster finds the product only in the job's jar. */
  static Jvm ofSpark(Path folder, String... command) throws IOException {
    List<String> jars = new ArrayList<>();
    try (ZipFile job = new ZipFile(JOB_JAR)) {
      for (String entry : CLASS_PATH.split(File.pathSeparator, -1)) {
        if (entry.endsWith(".jar") && belongsToSpark(new File(entry), job)) {
          jars.add(entry);
        }
      }
    }
    return start(folder, String.join(File.pathSeparator, jars), command);
  }

  void awaitExit(int status) throws InterruptedException, IOException {
    try {
      assertThat(process.waitFor(15, TimeUnit.MINUTES)).as("ends by itself").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isEqualTo(status);
    } finally {
      process.destroyForcibly();
    }
  }

  private static boolean belongsToSpark(File library, ZipFile job) throws IOException {
    if (library.getName().startsWith("measeval")) {
      return false;
    }
    try (ZipFile jar = new ZipFile(library)) {
      return SHARED.matcher(library.getName()).matches()
          || jar.stream()
              .map(ZipEntry::getName)
              .noneMatch(name -> name.endsWith(".class") && job.getEntry(name) != null);
    }
  }

  private static Jvm start(Path folder, String classPath, String... command) throws IOException {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    line.addAll(List.of("-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classPath));
    line.addAll(List.of(command));
    Path log = Files.createDirectories(folder).resolve("log");
    ProcessBuilder builder = new ProcessBuilder(line).directory(folder.toFile());
    return new Jvm(builder.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
  }
}
