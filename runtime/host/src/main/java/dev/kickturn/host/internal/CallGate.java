package dev.kickturn.host.internal;

import dev.kickturn.Outcome;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.calls.HostCall;
import dev.kickturn.internal.calls.HostEvent;
import dev.kickturn.internal.calls.Needs;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plugin's {@link Game}. It does for every call what the call's declaration says: checks the
 * permission and that no required argument is null, and reports a refusal.
 */
final class CallGate implements InvocationHandler {
  private final Guest guest;
  private final Set<String> permissions;
  private final List<Object> groups;
  private final Map<Method, Route> routes = new HashMap<>();

  /**
   * How this plugin's calls of one method go.
   *
   * @param lacks the permission that the call needs and the plugin does not have
   * @param required the positions of the arguments that must not be null
   */
  private record Route(Object group, String name, @Nullable String lacks, List<Integer> required) {}

  private CallGate(Guest guest, Set<String> permissions, List<Object> groups) {
    this.guest = guest;
    this.permissions = permissions;
    this.groups = groups;
  }

  /** Each group implements one of the interfaces that {@link Game} extends. */
  static Game open(Guest guest, Set<String> permissions, List<Object> groups) {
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
    Route route = routes.computeIfAbsent(method, this::route);
    check(route, arguments);
    try {
      Object result = method.invoke(route.group(), arguments);
      if (result instanceof Outcome outcome && !outcome.ok()) {
        guest.report(new Happening.Refused(guest.id(), route.name(), outcome.why()));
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
    if (route.lacks() != null) {
      throw new IllegalArgumentException(
          "%s needs the \"%s\" permission in reskate-plugin.json"
              .formatted(route.name(), route.lacks()));
    }
    for (int i : route.required()) {
      if (arguments[i] == null) {
        throw new IllegalArgumentException(
            "argument %s of %s is missing".formatted(i + 1, route.name()));
      }
    }
  }

  private Route route(Method method) {
    Class<?> declaration = method.getDeclaringClass();
    Needs needs = declaration.getAnnotation(Needs.class);
    HostCall call = method.getAnnotation(HostCall.class);
    Parameter[] parameters = method.getParameters();
    List<Integer> required =
        IntStream.range(0, parameters.length)
            .filter(i -> !parameters[i].getAnnotatedType().isAnnotationPresent(Nullable.class))
            .boxed()
            .toList();
    return new Route(
        groups.stream().filter(declaration::isInstance).findFirst().orElseThrow(),
        call != null
            ? call.value()
            : "on(\"" + method.getAnnotation(HostEvent.class).value() + "\")",
        needs == null || permissions.contains(needs.value().id()) ? null : needs.value().id(),
        required);
  }
}
