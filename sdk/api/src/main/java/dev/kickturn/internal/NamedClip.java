package dev.kickturn.internal;

import dev.kickturn.Clip;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A clip of which only the name is known. */
public record NamedClip(String name) implements Clip {
  public NamedClip {
    Objects.requireNonNull(name, "name");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Clip that && name.equals(that.name());
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
