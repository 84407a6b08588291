package dev.kickturn.host.internal.base;

/**
 * A callback that takes up room in a plugin's VM. A simulated call that drops callbacks, as timers
 * do, releases each one that it will never run again.
 */
public interface HeldCallback {
  void release();

  /** Does nothing for a callback on the JVM, which the garbage collector looks after. */
  static void release(Object callback) {
    if (callback instanceof HeldCallback held) {
      held.release();
    }
  }
}
