package dev.kickturn.internal.calls;

import dev.kickturn.internal.link.Link;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Objects;

/** What a jar of release 0.1.0 passes for each group of calls. No group is ever added. */
public interface Game
    extends LifecycleCalls,
        LevelCalls,
        LogCalls,
        TimeCalls,
        InputCalls,
        AnimationCalls,
        ClipFileCalls,
        ConsoleCalls,
        StorageCalls,
        SkaterCalls,
        SkaterEventCalls,
        TrickEventCalls,
        ThrowdownCalls,
        OverlayCalls,
        MenuCalls {
  Link link();

  /** Hands each call to the binding of the group that declares it. Only for the JVM. */
  static Game over(Link link) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          Class<?> group = method.getDeclaringClass();
          if (group == Game.class) {
            return link;
          }
          Object target =
              group == Object.class
                  ? link
                  : Class.forName(group.getName() + "_Binding")
                      .getConstructor(Link.class)
                      .newInstance(link);
          try {
            return method.invoke(target, arguments);
          } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
          }
        };
    return (Game)
        Proxy.newProxyInstance(Game.class.getClassLoader(), new Class<?>[] {Game.class}, handler);
  }
}
