package org.measeval.pipelines.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.measeval.type.Quantity;

/** Prediction opens no connection, from the first start of the libraries on. */
@EnabledForJreRange(maxVersion = 23, disabledReason = "Later Java has no security manager.")
class OfflineTest {
  @Test
  void predictionOpensNoConnection(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.security.manager=allow",
                "-XX:TieredStopAtLevel=1",
                // An empty home has no native library cached, which is when one might be fetched.
                "-Duser.home=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Watched.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int status = process.waitFor();
    List<String> lines = Files.readAllLines(log);
    assertThat(status).as(String.join("\n", lines)).isZero();
    assertThat(lines.stream().filter(line -> line.startsWith("watch: ")).distinct())
        .containsExactly(
            "watch: found quantities: true",
            "watch: tracking is off: true",
            "watch: refused " + InetAddress.getLoopbackAddress().getHostAddress(),
            "watch: the watch works");
  }

  /** Predicts in a JVM that refuses, and reports, every look-up and connection. */
  public static final class Watched {
    private Watched() {}

    /** Ends by calling a server of its own, to show that a connection would be seen. */
    @SuppressWarnings("removal")
    public static void main(String[] arguments) throws Exception {
      try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        System.setSecurityManager(
            new SecurityManager() {
              @Override
              public void checkPermission(Permission permission) {}

              @Override
              public void checkConnect(String host, int port) {
                report("refused " + host);
                throw new SecurityException(host + ":" + port);
              }
            });
        try (Stages stages = new Stages()) {
          report(
              "found quantities: "
                  + !stages.run(Stages.cas(Stages.PAPER)).select(Quantity.class).isEmpty());
        }
        report("tracking is off: " + Boolean.getBoolean("OPT_OUT_TRACKING"));
        try {
          new Socket(server.getInetAddress(), server.getLocalPort()).close();
        } catch (SecurityException expected) {
          report("the watch works");
        }
      }
    }

    private static void report(String event) {
      System.out.println("watch: " + event);
    }
  }
}
