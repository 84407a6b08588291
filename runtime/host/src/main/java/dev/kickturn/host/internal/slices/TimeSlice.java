package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The clock, timers and the tick. */
@AutoService(Slice.class)
public final class TimeSlice implements Slice {
  private record Pending(long armedAt, long waitNanos, boolean repeats, Callback task) {}

  @Override
  public void serve(Guest plugin) {
    PluginTimers timers = new PluginTimers(plugin);
    Functions functions = plugin.functions();
    functions.define("time.now", it -> plugin.world().clock().millis());
    functions.define("time.after", it -> timers.add(it, 0, false));
    functions.define("time.every", it -> timers.add(it, 1, true));
    functions.defineAction("time.cancel", it -> timers.cancel(it.at(0).whole()));
    plugin.during(Phase.TICK, timers::runDue);
    plugin.during(Phase.TICK, () -> plugin.fire("tick", plugin.world().elapsed() * 1000));
  }

  private static final class PluginTimers {
    private final Guest plugin;
    private final Clock clock;
    private final NavigableMap<Integer, Pending> timers = new TreeMap<>();
    private int lastId;

    PluginTimers(Guest plugin) {
      this.plugin = plugin;
      clock = plugin.world().clock();
    }

    int add(Arguments arguments, int shortest, boolean repeats) {
      double millis = arguments.at(0).number();
      Callback task = arguments.at(1).callback();
      if (!Double.isFinite(millis) || millis < shortest) {
        throw new IllegalArgumentException(
            "a timer's wait must be " + shortest + " ms or more, not " + millis + " ms");
      }
      if (timers.size() == Limits.TIMERS) {
        throw new IllegalArgumentException("a plugin has at most " + Limits.TIMERS + " timers");
      }
      timers.put(++lastId, new Pending(clock.nanos(), Clock.toNanos(millis / 1000), repeats, task));
      plugin.meter().note(Budget.TIMERS, timers.size());
      return lastId;
    }

    void cancel(int id) {
      Pending timer = timers.remove(id);
      if (timer != null) {
        timer.task().release();
      }
    }

    /** Runs the due timers in id order. One that a task makes waits for a later update. */
    void runDue() {
      int newest = lastId;
      for (Map.Entry<Integer, Pending> entry = timers.firstEntry();
          entry != null && entry.getKey() <= newest;
          entry = timers.higherEntry(entry.getKey())) {
        Pending timer = entry.getValue();
        // Both moments are rounded to a nanosecond, so their difference may be one short.
        if (clock.nanos() - timer.armedAt() >= timer.waitNanos() - 1) {
          fire(entry.getKey(), timer);
        }
      }
    }

    private void fire(int id, Pending timer) {
      if (timer.repeats()) {
        timers.put(id, new Pending(clock.nanos(), timer.waitNanos(), true, timer.task()));
      } else {
        timers.remove(id);
      }
      plugin.call("a timer", timer.task());
      if (!timer.repeats()) {
        timer.task().release();
      }
    }
  }
}
