package dev.kickturn.internal.link;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object of the game's, on the JVM. */
public interface GameObject {
  Set<String> methods();

  /** As {@link Link#call}. */
  List<@Nullable Object> invoke(String method, List<@Nullable Object> arguments);
}
