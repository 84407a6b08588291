package dev.kickturn.internal.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plugin's function, as the host holds it. */
public interface Callback {
  void call(List<? extends @Nullable Object> arguments);

  /** Says that the host will call it later. A function in a VM is otherwise soon forgotten. */
  default void hold() {}

  /** Says that the host will never call it again. */
  default void release() {}
}
