package dev.kickturn.host.internal.code;

import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.vm.internal.VmStopped;
import java.util.OptionalDouble;

/** A plugin's code on some engine. */
public interface PluginCode {
  /** Runs the entry. It and any callback throw {@link VmStopped} if the engine ends them. */
  void start(Guest plugin);

  /** Makes one call into this code, such as {@code Stylish.wave}. */
  default void run(String where, Runnable call) {
    call.run();
  }

  /**
   * How long the game would have taken for the calls that ended since this was last asked. It is
   * empty if there were none, or if this engine's speed says nothing about the game's.
   */
  default OptionalDouble takeMillis() {
    return OptionalDouble.empty();
  }

  /** An error that this code threw, as the game's log would show it. */
  String describe(Throwable error);

  /** Frees the engine. None of the code runs afterwards. */
  void close();
}
