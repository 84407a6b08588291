package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.drivers.SlowMotionDriver;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import java.util.HashMap;
import java.util.Map;

/**
 * The game's speed. The skater slows down with it, while ticks, timers and clips keep real time.
 */
@AutoService(Slice.class)
public final class SlowMotionSlice implements Slice, SlowMotionDriver {
  private final Map<Guest, Double> wanted = new HashMap<>();

  @Override
  public double speed() {
    return wanted.values().stream().min(Double::compare).orElse(1.0);
  }

  @Override
  public void serve(Guest plugin) {
    plugin.functions().define("time.slow", it -> set(plugin, it.at(0).or(1).number(0.05, 1)));
    plugin.functions().define("time.speed", it -> speed());
    plugin.whenStopped(
        () -> {
          wanted.remove(plugin);
          plugin.world().setGameSpeed(speed());
        });
  }

  private Outcome set(Guest plugin, double speed) {
    Double before = wanted.put(plugin, (double) (float) speed);
    if ((speed < 1) != (before != null && before < 1)) {
      plugin.did(speed < 1 ? "slows the game to " + Text.number(speed) : "ends its slow motion");
    }
    plugin.world().setGameSpeed(speed());
    return Outcome.done();
  }
}
