package dev.kickturn.host.internal.world;

import dev.kickturn.formats.internal.Text;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The raw arguments of one call. */
public record Arguments(String call, List<? extends @Nullable Object> values) {
  /** Counted from 0. It is nil if it was left out. */
  public Argument at(int index) {
    return new Argument(
        index < values.size() ? values.get(index) : null,
        () -> "argument " + (index + 1) + " of " + call);
  }

  /** An explicit nil counts. */
  public boolean isGiven(int index) {
    return index < values.size();
  }

  /**
   * Throws the fault that one of the {@linkplain dev.kickturn.formats.internal.rules rules} found.
   */
  public static void reject(Optional<String> fault) {
    if (fault.isPresent()) {
      throw new IllegalArgumentException(fault.get());
    }
  }

  public static String checkLength(String what, String text, int minBytes, int maxBytes) {
    int bytes = Text.bytes(text);
    if (bytes < minBytes || bytes > maxBytes) {
      throw new IllegalArgumentException(
          "%s %s has %s; it must have %s to %s"
              .formatted(what, Text.quote(text), Text.count(bytes, "byte"), minBytes, maxBytes));
    }
    return text;
  }
}
