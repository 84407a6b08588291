package dev.kickturn.internal;

import dev.kickturn.Timer;
import dev.kickturn.Timers;
import dev.kickturn.internal.calls.TimeCalls;

/** {@link Timers} over the game's calls, which count in milliseconds. */
public final class GameTimers implements Timers {
  private final TimeCalls game;

  public GameTimers(TimeCalls game) {
    this.game = game;
  }

  @Override
  public double now() {
    return game.now() / 1000;
  }

  @Override
  public Timer after(double seconds, Runnable task) {
    return timer(game.after(millis(seconds, 0), task));
  }

  @Override
  public Timer every(double seconds, Runnable task) {
    return timer(game.every(millis(seconds, Limits.SHORTEST_REPEAT), task));
  }

  /** Checked here, because the game's own error would speak of milliseconds. */
  private static double millis(double seconds, double least) {
    return Limits.checkAtLeast("seconds", seconds, least) * 1000;
  }

  private Timer timer(int id) {
    return () -> game.cancel(id);
  }
}
