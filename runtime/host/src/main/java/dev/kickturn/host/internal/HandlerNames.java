package dev.kickturn.host.internal;

import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.luau.LuauError;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.internal.calls.HostCalls;
import dev.kickturn.internal.link.Callback;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whose each function is that a plugin hands to the game. It goes by the author's line
 * that adds it, or else by the name that generated code gave last, or else by the name of the
 * handler that adds it. A plugin that tells nothing keeps the plain names, such as "a timer".
 */
final class HandlerNames {
  /** A frame in an error's text: its method, if that is given, and its file and line. */
  private static final Pattern FRAME = Pattern.compile("([^\\s(]*)\\(([^():]+\\.\\w+:\\d+)\\)");

  private static final Pattern LIBRARY = Pattern.compile("(dev\\.kickturn\\.)?kotlin\\..*");
  private static final Pattern GENERATED = Pattern.compile("Kickturn(Entry|Binder)\\.java:.*");

  private final LoadedPlugin plugin;
  private Namer current = kind -> kind;
  private @Nullable Callback thrower;

  /** Makes a handler's name from its kind. */
  private interface Namer extends UnaryOperator<String> {}

  private record Named(Callback function, Namer namer) implements Callback {
    @Override
    public void call(List<? extends @Nullable Object> arguments) {
      function.call(arguments);
    }

    @Override
    public void hold() {
      function.hold();
    }

    @Override
    public void release() {
      function.release();
    }
  }

  HandlerNames(LoadedPlugin plugin) {
    this.plugin = plugin;
  }

  void serve(Functions functions) {
    functions.defineForKickturn(
        HostCalls.NAME,
        it -> {
          String name = it.at(0).text();
          current = kind -> name;
        });
    functions.defineForKickturn(HostCalls.LOCATE_WITH, it -> thrower = it.at(0).callback());
  }

  /** An argument of a call that the plugin is making. A function now knows its name. */
  @Nullable Object label(@Nullable Object argument) {
    return argument instanceof Callback function ? new Named(function, caller()) : argument;
  }

  /** The name that a function would get in the call that the plugin is making. */
  String ofCaller(String kind) {
    return caller().apply(kind);
  }

  String of(Callback function, String kind) {
    return namerOf(function).apply(kind);
  }

  /** Runs a function, which passes its name on to those that it adds. */
  void run(Callback function, List<? extends @Nullable Object> arguments) {
    Namer outer = current;
    current = namerOf(function);
    try {
      function.call(arguments);
    } finally {
      current = outer;
    }
  }

  private static Namer namerOf(Callback function) {
    return function instanceof Named named ? named.namer() : kind -> kind;
  }

  private Namer caller() {
    return authorsLine().<Namer>map(line -> kind -> kind + " from " + line).orElse(current);
  }

  private Optional<String> authorsLine() {
    return FRAME
        .matcher(frames())
        .results()
        .filter(frame -> !LIBRARY.matcher(frame.group(1)).matches())
        .map(frame -> frame.group(2))
        .findFirst()
        .filter(line -> !GENERATED.matcher(line).matches());
  }

  /** A text with the plugin's frames that are on the stack now, the innermost first. */
  private String frames() {
    try {
      if (thrower != null) {
        thrower.call(List.of());
      }
      return "";
    } catch (LuauError onLuau) {
      return plugin.code().describe(onLuau);
    } catch (IllegalStateException onJvm) {
      return Arrays.stream(onJvm.getStackTrace())
          .filter(it -> plugin.id().equals(it.getClassLoaderName()))
          .map(it -> "%s(%s:%s)".formatted(it.getClassName(), it.getFileName(), it.getLineNumber()))
          .collect(Collectors.joining(" "));
    }
  }
}
