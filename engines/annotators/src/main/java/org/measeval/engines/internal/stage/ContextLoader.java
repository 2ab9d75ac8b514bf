package org.measeval.engines.internal.stage;

import org.jspecify.annotations.Nullable;

/**
 * Lets the libraries find their own resources and services for a while. They look through the
 * thread's class loader, which UIMA leaves as the host's when it calls into a PEAR.
 */
public final class ContextLoader {
  private final @Nullable ClassLoader host = Thread.currentThread().getContextClassLoader();

  private ContextLoader() {}

  /** Gives the thread our loader, unless its own sees our classes and perhaps a user's bundles. */
  public static ContextLoader enter() {
    ContextLoader scope = new ContextLoader();
    if (!scope.hostSeesUs()) {
      Thread.currentThread().setContextClassLoader(ContextLoader.class.getClassLoader());
    }
    return scope;
  }

  /** Gives the thread its own loader back. */
  public void leave() {
    Thread.currentThread().setContextClassLoader(host);
  }

  private boolean hostSeesUs() {
    try {
      return Class.forName(ContextLoader.class.getName(), false, host).equals(ContextLoader.class);
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
