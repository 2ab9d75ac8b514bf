package org.measeval.io.reader.internal;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands out inputs one by one. A failure comes as an input that cannot be read. */
public interface Cursor extends AutoCloseable {

  /** The next input, or null at the end, where the cursor closes itself. */
  @Nullable Input next();

  /** Releases the open file, for a caller that stops early. */
  @Override
  default void close() {}

  /** A cursor over inputs that are known already. */
  static Cursor of(List<? extends Input> inputs) {
    Iterator<? extends Input> iterator = inputs.iterator();
    return () -> iterator.hasNext() ? iterator.next() : null;
  }

  /** The inputs of several items in a row. Each item is opened when its turn comes. */
  static <T> Cursor chain(List<T> items, Function<T, Cursor> opener) {
    Iterator<T> rest = items.iterator();
    return new Cursor() {
      private Cursor current = Cursor.of(List.of());

      @Override
      public @Nullable Input next() {
        Input input = current.next();
        while (input == null && rest.hasNext()) {
          current = opener.apply(rest.next());
          input = current.next();
        }
        return input;
      }

      @Override
      public void close() {
        current.close();
      }
    };
  }
}
