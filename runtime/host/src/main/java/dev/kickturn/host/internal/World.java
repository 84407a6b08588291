package dev.kickturn.host.internal;

import dev.kickturn.host.internal.animation.Stage;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Journal;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.skater.Skater;

/** What all plugins of a host share. */
public final class World {
  private final Clock clock = new Clock();
  private final Journal journal = new Journal();
  private final Skater skater;
  private final Stage stage;
  private boolean throwdown;

  public World(Skater skater) {
    this.skater = skater;
    stage = new Stage(skater, clock, journal);
  }

  public Clock clock() {
    return clock;
  }

  public Journal journal() {
    return journal;
  }

  public Skater skater() {
    return skater;
  }

  public Stage stage() {
    return stage;
  }

  public boolean isThrowdown() {
    return throwdown;
  }

  public void setThrowdown(boolean running) {
    if (running != throwdown) {
      throwdown = running;
      journal.add(new Happening.Throwdown(running));
    }
  }
}
