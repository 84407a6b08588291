package dev.kickturn.formats.internal.calls;

import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.calls.HostCall;
import dev.kickturn.internal.calls.HostEvent;
import dev.kickturn.internal.calls.Needs;
import dev.kickturn.internal.calls.Option;
import dev.kickturn.internal.calls.Permission;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of the game's.
 *
 * @param name the path under {@code reskate}, the name of a handle's method, or that of an event
 * @param event whether it stands for {@code reskate.on(name, handler)}
 * @param arguments in the method's order, which has the options last
 */
public record CallShape(
    Method method,
    String name,
    boolean event,
    List<Permission> permissions,
    boolean inOlderGames,
    List<Argument> arguments,
    Shape result) {

  /** With an option, the argument is a field of a table that follows the others. */
  public record Argument(Shape shape, boolean nullable, @Nullable Option option) {}

  /** Every call of {@link Game}, in a fixed order. */
  public static List<CallShape> all() {
    return Arrays.stream(Game.class.getMethods())
        .sorted(Comparator.comparing(Method::getName))
        .map(CallShape::of)
        .toList();
  }

  public static CallShape of(Method method) {
    HostEvent event = method.getAnnotation(HostEvent.class);
    Needs needs = method.getDeclaringClass().getAnnotation(Needs.class);
    return new CallShape(
        method,
        event != null ? event.value() : method.getAnnotation(HostCall.class).value(),
        event != null,
        needs == null ? List.of() : List.of(needs.value()),
        event != null || method.getAnnotation(HostCall.class).inOlderGames(),
        Arrays.stream(method.getParameters()).map(CallShape::argument).toList(),
        Shape.of(method.getGenericReturnType()));
  }

  private static Argument argument(Parameter parameter) {
    return new Argument(
        Shape.of(parameter.getParameterizedType()),
        parameter.getAnnotatedType().isAnnotationPresent(Nullable.class),
        parameter.getAnnotation(Option.class));
  }
}
