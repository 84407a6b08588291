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
    return timer(game.after(seconds * 1000, task));
  }

  @Override
  public Timer every(double seconds, Runnable task) {
    return timer(game.every(seconds * 1000, task));
  }

  private Timer timer(int id) {
    return () -> game.cancel(id);
  }
}
