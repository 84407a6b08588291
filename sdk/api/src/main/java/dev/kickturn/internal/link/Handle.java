package dev.kickturn.internal.link;

import org.jspecify.annotations.Nullable;

/** A Java object around a raw value that is not converted. */
public class Handle {
  protected final @Nullable Object raw;

  protected Handle(@Nullable Object raw) {
    this.raw = raw;
  }

  public static @Nullable Object rawOf(@Nullable Object handle) {
    return handle == null ? null : ((Handle) handle).raw;
  }
}
