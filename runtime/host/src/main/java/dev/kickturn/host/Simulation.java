package dev.kickturn.host;

import dev.kickturn.host.report.Update;
import dev.kickturn.host.skater.SimulatedSkater;

/** A host with the simulated skater, updated at a fixed rate. The first update is at time 0. */
public final class Simulation implements AutoCloseable {
  public static final double DEFAULT_RATE = 60;

  /** Keeps a time such as 0.55 s, whose double lies a hair above it, on its own update. */
  private static final double ROUNDING = 1e-6;

  private final SimulatedSkater skater = new SimulatedSkater();
  private final Host host = new Host(skater);
  private final double rate;
  private long updates;
  private long throwdownUntil;

  /** A simulation at this many updates a second. */
  public Simulation(double rate) {
    if (!Double.isFinite(rate) || rate <= 0) {
      throw new IllegalArgumentException("The rate must be above 0, not " + rate);
    }
    this.rate = rate;
  }

  public Host host() {
    return host;
  }

  public SimulatedSkater skater() {
    return skater;
  }

  /** The time of the next update, in seconds. */
  public double now() {
    return updates / rate;
  }

  /** How many updates have a time before {@code seconds}. */
  public long updatesIn(double seconds) {
    return (long) Math.ceil(seconds * rate - ROUNDING);
  }

  /** Runs a throwdown from the next update on, for at least this long. */
  public void throwdown(double seconds) {
    throwdownUntil = Math.max(throwdownUntil, updates + updatesIn(seconds));
  }

  /** Runs the next update. */
  public Update step() {
    host.setThrowdown(updates < throwdownUntil);
    Update update = host.update(now(), updates == 0 ? 0 : 1 / rate);
    updates++;
    return update;
  }

  @Override
  public void close() {
    host.close();
  }
}
