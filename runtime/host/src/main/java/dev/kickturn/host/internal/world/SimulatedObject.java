package dev.kickturn.host.internal.world;

import dev.kickturn.internal.link.GameObject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object of the game's, such as the {@code ui} of a page. */
public final class SimulatedObject implements GameObject {
  private final Map<String, Function<Arguments, @Nullable Object>> methods = new TreeMap<>();

  /** As {@link Functions#define}. */
  public void define(String name, Function<Arguments, @Nullable Object> method) {
    methods.put(name, method);
  }

  public void defineAction(String name, Consumer<Arguments> method) {
    define(name, Tables.givingNothing(method));
  }

  @Override
  public Set<String> methods() {
    return methods.keySet();
  }

  @Override
  public List<@Nullable Object> invoke(String name, List<@Nullable Object> arguments) {
    Function<Arguments, @Nullable Object> method = methods.get(name);
    if (method == null) {
      throw new NullPointerException("the object has no method " + name);
    }
    return Tables.results(method.apply(new Arguments(name, arguments)));
  }
}
