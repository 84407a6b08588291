package dev.kickturn.internal;

import dev.kickturn.Command;
import dev.kickturn.Outcome;
import dev.kickturn.Tick;
import dev.kickturn.internal.calls.AnimationCalls;
import dev.kickturn.internal.calls.AnimationCalls_Binding;
import dev.kickturn.internal.calls.ConsoleCalls_Binding;
import dev.kickturn.internal.calls.HostCalls;
import dev.kickturn.internal.calls.HostCalls_Binding;
import dev.kickturn.internal.calls.InputCalls;
import dev.kickturn.internal.calls.InputCalls_Binding;
import dev.kickturn.internal.calls.LifecycleCalls_Binding;
import dev.kickturn.internal.calls.LogCalls_Binding;
import dev.kickturn.internal.calls.TimeCalls_Binding;
import dev.kickturn.internal.link.Link;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What each annotation does, for generated code to call. */
public final class Handlers {
  private Handlers() {}

  /** Lets Kickturn's host find out which line adds a handler. In the game it does nothing. */
  public static void revealLines(Link game) {
    HostCalls host = new HostCalls_Binding(game);
    if (host.takesNames()) {
      host.locateWith(
          () -> {
            throw new IllegalStateException();
          });
    }
  }

  /** Tells Kickturn's host what to call the next handlers. In the game it does nothing. */
  public static void name(Link game, String name) {
    HostCalls host = new HostCalls_Binding(game);
    if (host.takesNames()) {
      host.name(name);
    }
  }

  public static void onLoad(Link game, Runnable handler) {
    new LifecycleCalls_Binding(game).onLoad(handler);
  }

  public static void onUnload(Link game, Runnable handler) {
    new LifecycleCalls_Binding(game).onUnload(handler);
  }

  public static void onTick(Link game, DoubleConsumer handler) {
    new LifecycleCalls_Binding(game).onTick(handler);
  }

  /**
   * Sets a replacement in a load handler of its own. The game gives each handler 50 ms, and reading
   * every clip within one call could pass that.
   *
   * @param pop the game's name for the pop, or null for any
   */
  public static void replace(
      Link game, String trick, String clip, @Nullable String pop, double speed) {
    onLoad(
        game,
        () -> {
          AnimationCalls animation = new AnimationCalls_Binding(game);
          Outcome outcome = animation.replace(trick, clip, pop, GameAnimation.gameSpeed(speed));
          if (!outcome.ok()) {
            warn(game, clip + " does not replace " + trick + ": " + outcome.why());
          }
        });
  }

  /** Called in the handler's own lambda, where the export can do without the object. */
  public static Tick tick(double millis) {
    return new GameTick(millis / 1000);
  }

  public static void onKey(Link game, String action, String combo, Runnable handler) {
    InputCalls input = new InputCalls_Binding(game);
    Outcome outcome = input.bind(action, combo);
    if (!outcome.ok()) {
      warn(game, combo + " is not bound: " + outcome.why());
    }
    input.onAction(
        pressed -> {
          if (pressed.equals(action)) {
            handler.run();
          }
        });
  }

  public static void every(Link game, double seconds, Runnable handler) {
    new TimeCalls_Binding(game).every(seconds * 1000, handler);
  }

  public static void onCommand(Link game, String name, String help, Consumer<Command> handler) {
    Outcome outcome = new GameConsole(new ConsoleCalls_Binding(game)).command(name, help, handler);
    if (!outcome.ok()) {
      warn(game, "The command " + name + " is not added: " + outcome.why());
    }
  }

  /**
   * Throws any exception as it is, so that a checked one from a handler or constructor reaches the
   * host unwrapped. It never returns; the result lets a caller write {@code throw rethrow(e)}.
   */
  @SuppressWarnings("unchecked") // T is erased, so the cast checks nothing.
  public static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private static void warn(Link game, String text) {
    new LogCalls_Binding(game).log(text, "warn");
  }

  private record GameTick(double seconds) implements Tick {}
}
