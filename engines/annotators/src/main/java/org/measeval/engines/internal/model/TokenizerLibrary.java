package org.measeval.engines.internal.model;

import ai.djl.huggingface.tokenizers.jni.LibUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Loads the tokenizer's native library. The JVM binds each library file to one class loader, while
 * every use of a PEAR has a loader of its own, so a later loader gets a copy of the file.
 */
public final class TokenizerLibrary {
  private static final String HELPER = "ai.djl.huggingface.native_helper";

  private TokenizerLibrary() {}

  /** Has DJL load its library through {@link #load}, unless the host has a way of its own. */
  static void start() {
    // A string constant is one object in all class loaders.
    synchronized (HELPER) {
      boolean ours = System.getProperty(HELPER) == null && sharesLoaderWithDjl();
      if (ours) {
        System.setProperty(HELPER, TokenizerLibrary.class.getName());
      }
      try {
        LibUtils.checkStatus();
      } finally {
        if (ours) {
          System.clearProperty(HELPER);
        }
      }
    }
  }

  /** DJL calls this by reflection, with the path of the library. */
  public static void load(String path) throws IOException {
    try {
      System.load(path);
    } catch (UnsatisfiedLinkError taken) {
      Path library = Path.of(path);
      Path copy = Files.createTempFile("measeval-", "-" + library.getFileName());
      copy.toFile().deleteOnExit();
      System.load(Files.copy(library, copy, StandardCopyOption.REPLACE_EXISTING).toString());
    }
  }

  private static boolean sharesLoaderWithDjl() {
    return LibUtils.class.getClassLoader().equals(TokenizerLibrary.class.getClassLoader());
  }
}
