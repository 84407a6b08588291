package dev.kickturn.host.internal.world;

import dev.kickturn.host.internal.report.MeteredTimes;
import dev.kickturn.host.internal.report.MeteredTimes.Calls;
import dev.kickturn.host.report.Times;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Collects one plugin's {@link Times}. As in the game, ticks are averaged second by second. */
public final class TimeMeter {
  /**
   * An unfinished second is filled up to so many ticks with copies of its quickest, or one slow
   * call would decide its mean.
   */
  private static final int FEWEST_TICKS = 30;

  private final Map<String, Calls> handlers = new LinkedHashMap<>();
  private double sinceLastTick;
  private long secondStart;
  private double inSecond;
  private int ticksInSecond;
  private double quickestTick;
  private double busiestSecond;
  private double slowestUnload;

  public void note(String handler, double millis) {
    handlers.merge(handler, new Calls(handler, 1, millis, millis), Calls::plus);
    sinceLastTick += millis;
  }

  /** Leaves the loading out of the ticks: the game stops no plugin for one slow second. */
  public void startTicks(Clock clock) {
    busiestSecond = millisATick();
    sinceLastTick = 0;
    startSecond(clock);
  }

  public void endTick(Clock clock) {
    quickestTick = ticksInSecond == 0 ? sinceLastTick : Math.min(quickestTick, sinceLastTick);
    inSecond += sinceLastTick;
    sinceLastTick = 0;
    ticksInSecond++;
    if (clock.secondsSince(secondStart) >= 1) {
      busiestSecond = Math.max(busiestSecond, inSecond / ticksInSecond);
      startSecond(clock);
    }
  }

  /** Runs the unload handlers, which share a limit. */
  public void unloading(Runnable unload) {
    sinceLastTick = 0;
    unload.run();
    slowestUnload = Math.max(slowestUnload, sinceLastTick);
  }

  public Times times() {
    return new MeteredTimes(
        handlers.values().stream()
            .sorted(Comparator.comparingDouble(Calls::totalMillis).reversed())
            .<Times.Handler>map(calls -> calls)
            .toList(),
        millisATick(),
        slowestUnload);
  }

  private double millisATick() {
    int ticks = Math.max(ticksInSecond, FEWEST_TICKS);
    double filling = ticksInSecond > 1 ? (ticks - ticksInSecond) * quickestTick : 0;
    return Math.max(busiestSecond, (inSecond + filling) / ticks);
  }

  private void startSecond(Clock clock) {
    secondStart = clock.nanos();
    inSecond = 0;
    ticksInSecond = 0;
  }
}
