package dev.kickturn.host.internal.base;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.calls.CallShape;
import java.util.Optional;

/** Raises the error for a bad argument of a call. */
public final class Arguments {
  private Arguments() {}

  /**
   * Throws the fault that one of the {@linkplain dev.kickturn.formats.internal.rules rules} found.
   */
  public static void reject(Optional<String> fault) {
    if (fault.isPresent()) {
      throw new IllegalArgumentException(fault.get());
    }
  }

  /** What messages call it: {@code animation.play}, or {@code on("tick")}. */
  public static String title(CallShape call) {
    return call.event() ? eventTitle(call.name()) : call.name();
  }

  public static String eventTitle(String event) {
    return "on(\"" + event + "\")";
  }

  /** Such as {@code argument 1 of log}, for the index 0. */
  public static String place(int index, String call) {
    return "argument " + (index + 1) + " of " + call;
  }

  public static IllegalArgumentException missing(String place) {
    return new IllegalArgumentException(place + " is missing");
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
