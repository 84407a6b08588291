package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Rays against the level, which here is the plane at a height of 0. */
@AutoService(Slice.class)
public final class RaycastSlice implements Slice {
  private static final double LONGEST = 1000;
  private static final int MOST_A_TICK = 64;

  private final Map<Guest, Integer> cast = new HashMap<>();

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("world.raycast", it -> hit(plugin, it).map(Tables::vector).orElse(null));
    functions.define(
        "world.pick", it -> hit(plugin, it).map(at -> Tables.of("position", at)).orElse(null));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      cast.clear();
    }
  }

  private Optional<Vector3> hit(Guest plugin, Arguments arguments) {
    Vector3 from = arguments.at(0).vector();
    Vector3 to = arguments.at(1).vector();
    if (to.minus(from).length() > LONGEST) {
      throw new IllegalArgumentException("a ray is at most " + Text.number(LONGEST) + " m long");
    }
    if (cast.merge(plugin, 1, Integer::sum) > MOST_A_TICK) {
      throw new IllegalArgumentException("more than " + MOST_A_TICK + " rays in a tick");
    }
    if (from.y() < 0 || to.y() > 0 || from.y() == to.y()) {
      return Optional.empty();
    }
    return Optional.of(SkaterSlice.level(from.towards(to, from.y() / (from.y() - to.y()))));
  }
}
