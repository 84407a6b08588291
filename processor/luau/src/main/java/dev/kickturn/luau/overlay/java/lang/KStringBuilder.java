package dev.kickturn.luau.overlay.java.lang;

import dev.kickturn.luau.overlay.Concat;
import dev.kickturn.luau.overlay.Luau;
import dev.kickturn.luau.overlay.Raw;
import org.jspecify.annotations.Nullable;

/** StringBuilder, as a list of parts that is joined when its text is needed. */
public final class KStringBuilder {
  private final Object parts = Raw.newList();

  public KStringBuilder append(@Nullable String text) {
    Raw.add(parts, Concat.part(text));
    return this;
  }

  public KStringBuilder append(@Nullable Object value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(char value) {
    return append(Concat.part(value));
  }

  public KStringBuilder append(int value) {
    return append(Concat.part(value));
  }

  @Override
  public String toString() {
    return join(parts);
  }

  @Luau("table.concat($0)")
  private static native String join(Object parts);
}
