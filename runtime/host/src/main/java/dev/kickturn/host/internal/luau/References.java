package dev.kickturn.host.internal.luau;

import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.internal.link.Callback;
import dev.kickturn.internal.link.GameObject;
import dev.kickturn.vm.internal.Wire;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Swaps the functions and objects in a message for the numbers by which they cross, and back. */
final class References {
  private final BiConsumer<Wire.Function, List<? extends @Nullable Object>> runner;
  private final List<GameObject> objects = new ArrayList<>();
  private final IdentityHashMap<GameObject, Wire.Handle> handles = new IdentityHashMap<>();
  private final List<Integer> released = new ArrayList<>();

  /** The VM keeps a function until it hears of its release. */
  final class LuauFunction implements Callback {
    private final Wire.Function function;
    private boolean held;

    private LuauFunction(Wire.Function function) {
      this.function = function;
    }

    @Override
    public void call(List<? extends @Nullable Object> arguments) {
      runner.accept(function, arguments);
    }

    @Override
    public void hold() {
      held = true;
    }

    @Override
    public void release() {
      released.add(function.id());
    }

    boolean isHeld() {
      return held;
    }
  }

  References(BiConsumer<Wire.Function, List<? extends @Nullable Object>> runner) {
    this.runner = runner;
  }

  /** Adds each function among the values to {@code offered}. */
  List<@Nullable Object> fromLuau(List<@Nullable Object> values, List<LuauFunction> offered) {
    return Tables.mapEach(
        values,
        value -> {
          if (value instanceof Wire.Function function) {
            offered.add(new LuauFunction(function));
            return offered.get(offered.size() - 1);
          }
          return value instanceof Wire.Handle handle ? objects.get(handle.id()) : value;
        });
  }

  List<@Nullable Object> toLuau(List<? extends @Nullable Object> values) {
    return Tables.mapEach(
        values,
        value ->
            value instanceof GameObject object
                ? handles.computeIfAbsent(object, this::add)
                : value);
  }

  /** The numbers of the functions that were released since the last time. */
  List<Integer> takeReleased() {
    List<Integer> ids = List.copyOf(released);
    released.clear();
    return ids;
  }

  private Wire.Handle add(GameObject object) {
    objects.add(object);
    return new Wire.Handle(objects.size() - 1, List.copyOf(object.methods()));
  }
}
