package dev.kickturn.host.internal.base;

import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.internal.calls.Permission;
import java.util.Set;

/** What a plugin may do, by the game's names. */
public record Permissions(Set<String> granted) {
  /** Raises the game's error if the call needs another permission. */
  public void check(CallShape call) {
    for (Permission needed : call.permissions()) {
      check(Arguments.title(call), needed.id());
    }
  }

  public void check(String call, String needed) {
    if (!granted.contains(needed)) {
      throw new IllegalArgumentException(
          "%s needs the \"%s\" permission in reskate-plugin.json".formatted(call, needed));
    }
  }
}
