package dev.kickturn.host.internal;

import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.host.internal.base.Arguments;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Permissions;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.Game;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A plugin's {@link Game}. It does for every call what the call's declaration says: checks the
 * permission and that no required argument is null, and reports a refusal.
 */
final class CallGate implements InvocationHandler {
  private final Guest guest;
  private final Permissions permissions;
  private final List<Object> groups;
  private final Map<Method, Route> routes = new HashMap<>();

  private record Route(Object group, CallShape call, String name) {}

  private CallGate(Guest guest, Permissions permissions, List<Object> groups) {
    this.guest = guest;
    this.permissions = permissions;
    this.groups = groups;
  }

  /** Each group implements one of the interfaces that {@link Game} extends. */
  static Game open(Guest guest, Permissions permissions, List<Object> groups) {
    return (Game)
        Proxy.newProxyInstance(
            Game.class.getClassLoader(),
            new Class<?>[] {Game.class},
            new CallGate(guest, permissions, groups));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, @Nullable Object[] arguments)
      throws Throwable {
    if (method.getDeclaringClass() == Object.class) {
      return method.invoke(this, arguments);
    }
    Watchdog.checkNotGivenUp();
    Route route = routes.computeIfAbsent(method, this::route);
    check(route, arguments);
    try {
      Object result = method.invoke(route.group(), arguments);
      if (result instanceof Outcome outcome && !outcome.ok()) {
        guest.report(new Happenings.Refused(guest.id(), route.name(), outcome.why()));
      }
      return result;
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private void check(Route route, @Nullable Object[] arguments) {
    if (!guest.isRunning()) {
      throw new IllegalStateException(route.name() + " was called after the plugin stopped");
    }
    if (guest.isInOlderGame() && !route.call().inOlderGames()) {
      throw Limits.missing(route.name());
    }
    permissions.check(route.call());
    List<CallShape.Argument> declared = route.call().arguments();
    for (int i = 0; i < declared.size(); i++) {
      if (arguments[i] == null && !declared.get(i).nullable()) {
        throw Arguments.missing(Arguments.place(i, route.name()));
      }
    }
  }

  private Route route(Method method) {
    CallShape call = CallShape.of(method);
    Object group =
        groups.stream().filter(method.getDeclaringClass()::isInstance).findFirst().orElseThrow();
    return new Route(group, call, Arguments.title(call));
  }
}
