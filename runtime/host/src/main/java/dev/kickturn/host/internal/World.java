package dev.kickturn.host.internal;

import dev.kickturn.host.internal.animation.Stage;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.Journal;
import dev.kickturn.host.internal.base.Meter;
import dev.kickturn.host.internal.calls.Commentator;
import dev.kickturn.host.internal.calls.Controls;
import dev.kickturn.host.internal.calls.SimulatedConsole;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.skater.Skater;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What all plugins of a host share. */
public final class World {
  private final Clock clock = new Clock();
  private final Journal journal = new Journal();
  private final Skater skater;
  private final Stage stage;
  private final Commentator commentator;
  private final Controls controls = new Controls();
  private final List<SimulatedConsole.Entry> commands = new ArrayList<>();
  private final Map<String, Meter> meters = new HashMap<>();

  public World(Skater skater) {
    this.skater = skater;
    stage = new Stage(skater, clock, journal);
    commentator = new Commentator(skater, clock);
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

  public Commentator commentator() {
    return commentator;
  }

  public Controls controls() {
    return controls;
  }

  public List<SimulatedConsole.Entry> commands() {
    return commands;
  }

  public Meter meter(String plugin) {
    return meters.computeIfAbsent(plugin, first -> new Meter());
  }

  public boolean isThrowdown() {
    return commentator.isThrowdown();
  }

  public void setThrowdown(boolean running) {
    if (running != isThrowdown()) {
      commentator.setThrowdown(running);
      journal.add(new Happenings.Throwdown(running));
    }
  }
}
