package dev.kickturn.host.internal.world;

import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.internal.link.Link;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One plugin's {@code reskate}. Permissions are checked before a definition is reached. */
public interface Functions extends Link {
  /** The result is a raw value, an {@link Outcome} or a {@link Result}. */
  void define(String path, Function<Arguments, @Nullable Object> function);

  /** Defines one that has no result. */
  default void defineAction(String path, Consumer<Arguments> action) {
    define(path, Tables.givingNothing(action));
  }

  /** Defines one that the game does not have, if Kickturn built the plugin. */
  void defineForKickturn(String path, Consumer<Arguments> action);

  /** Says once that the plugin uses something that has no effect here. */
  void reportNotSimulated(String name);

  /** Raises the game's error unless the plugin has the permission. */
  void require(String permission, String call);

  /** All that exist for this plugin, simulated or not. */
  List<String> paths();

  /** Whether a slice has defined the function. */
  boolean isSimulated(String path);

  /** What {@code reskate} holds beside its functions, as a new table. */
  Map<Object, Object> constants();
}
