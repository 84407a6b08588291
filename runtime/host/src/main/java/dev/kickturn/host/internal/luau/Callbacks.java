package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.internal.calls.Shape;
import dev.kickturn.host.internal.base.HeldCallback;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The Luau functions that the host holds. The VM keeps each one until it hears of its release. */
final class Callbacks {
  private final BiConsumer<Wire.Function, List<@Nullable Object>> runner;
  private final Set<Wire.Function> adopted = new HashSet<>();
  private final List<Integer> released = new ArrayList<>();

  Callbacks(BiConsumer<Wire.Function, List<@Nullable Object>> runner) {
    this.runner = runner;
  }

  /** The function as the interface that its shape names; a call's arguments go to {@code body}. */
  Object adopt(Wire.Function function, Shape.Callback shape, Consumer<@Nullable Object[]> body) {
    adopted.add(function);
    HeldCallback held = () -> release(function);
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (method.equals(shape.method())) {
            body.accept(arguments == null ? new Object[0] : arguments);
            return null;
          }
          if (method.getName().equals("equals")) {
            return proxy == arguments[0];
          }
          return method.isDefault()
              ? InvocationHandler.invokeDefault(proxy, method, arguments)
              : method.invoke(held, arguments);
        };
    return Proxy.newProxyInstance(
        Callbacks.class.getClassLoader(),
        new Class<?>[] {shape.type(), HeldCallback.class},
        handler);
  }

  void run(Wire.Function function, List<@Nullable Object> arguments) {
    runner.accept(function, arguments);
  }

  void release(Wire.Function function) {
    adopted.remove(function);
    released.add(function.id());
  }

  void releaseUnlessAdopted(Wire.Function function) {
    if (!adopted.contains(function)) {
      release(function);
    }
  }

  /** The numbers of the functions that were released since the last time. */
  List<Integer> takeReleased() {
    List<Integer> ids = List.copyOf(released);
    released.clear();
    return ids;
  }
}
