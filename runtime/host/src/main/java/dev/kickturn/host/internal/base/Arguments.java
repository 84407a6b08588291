package dev.kickturn.host.internal.base;

import dev.kickturn.formats.Text;
import java.util.Optional;

/** Raises the error for a bad argument of a call. */
public final class Arguments {
  private Arguments() {}

  /** Throws the fault that one of the {@linkplain dev.kickturn.formats.rules rules} found. */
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
