package dev.kickturn.host.internal.code;

import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.vm.internal.VmStopped;

/** A plugin's code on some engine. */
public interface PluginCode {
  /** Runs the entry. It and any callback throw {@link VmStopped} if the engine ends them. */
  void start(Guest plugin);

  /** Makes one call into this code, such as {@code a timer}. */
  default void run(String where, Runnable call) {
    call.run();
  }

  /** An error that this code threw, as the game's log would show it. */
  String describe(Throwable error);

  /** Frees the engine. None of the code runs afterwards. */
  void close();
}
