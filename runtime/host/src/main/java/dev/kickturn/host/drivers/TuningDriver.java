package dev.kickturn.host.drivers;

/**
 * The values of the game's physics. Those are not public, so a test adds the ones that it needs.
 */
public interface TuningDriver {
  /** Gives the game a value, such as {@code PhysicsMode.JumpMaxHeight}. It moves nothing here. */
  void add(String id, double stock);

  /** What a value that was added is now. */
  double value(String id);
}
