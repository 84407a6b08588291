package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.SkaterState;
import dev.kickturn.Stance;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.skater.SimulatedSkater;
import dev.kickturn.host.skater.Skater;
import dev.kickturn.internal.GameNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Watches the skater, and turns what he does into the game's readings and events. */
@AutoService(Slice.class)
public final class SkaterSlice implements Slice {
  /** What the game's numbers for a slam's cause mean is not published. */
  private static final int CAUSE = 1;

  private static final double SLOWEST_TRAVEL = 0.5;

  private final LaunchShapes shapes = new LaunchShapes();
  private SkaterState state = SkaterState.NONE;
  private Vector3 lastVelocity = Vector3.ZERO;
  private long takeoffNanos;
  private int bails;

  /** Whether readings of him are to be had. */
  public static boolean isPresent(World world) {
    return !world.get(LevelSlice.class).isLoading() && world.skater().state() != SkaterState.NONE;
  }

  /** Joint 1, which the game moves him with. */
  public static Transform placement(World world) {
    return SkaterRig.skeleton().world(world.skater().pose(), SkaterRig.PLACEMENT);
  }

  /** In radians: 0 faces +Z. */
  public static double heading(World world) {
    Vector3 forward = placement(world).rotation().apply(Vector3.X);
    return (float) StrictMath.atan2(forward.x(), forward.z());
  }

  /** A number of the game's physics that stands for this state. */
  public static int physicsState(World world) {
    return switch (isPresent(world) ? world.skater().state() : SkaterState.NONE) {
      case RIDING -> 100;
      case AIR -> 200;
      case WIPEOUT -> 300;
      case GRINDING -> 400;
      case OFF_BOARD -> 504;
      case PLANTED -> 602;
      case OTHER -> 600;
      case NONE -> 0;
    };
  }

  /** Does something to the skater, or says that another program's cannot be moved. */
  public static void move(Guest plugin, Consumer<SimulatedSkater> action) {
    if (plugin.world().skater() instanceof SimulatedSkater skater) {
      action.accept(skater);
    } else {
      plugin.functions().reportNotSimulated("control of this skater");
    }
  }

  public static Vector3 level(Vector3 velocity) {
    return new Vector3(velocity.x(), 0, velocity.z());
  }

  @Override
  public void serve(Guest plugin) {
    World world = plugin.world();
    Skater skater = world.skater();
    Functions functions = plugin.functions();
    functions.define("skater.get", it -> isPresent(world) ? reading(world) : null);
    for (String field : List.of("position", "heading", "speed")) {
      functions.define(
          "skater." + field, it -> isPresent(world) ? reading(world).get(field) : null);
    }
    functions.define("skater.on_ground", it -> isPresent(world) ? state != SkaterState.AIR : null);
    functions.define("skater.shape_launch", it -> shapes.set(plugin, it));
    functions.define(
        "skater.goofy", it -> isPresent(world) ? skater.stance() == Stance.GOOFY : null);
    functions.define("skater.state", it -> isPresent(world) ? GameNames.of(skater.state()) : null);
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase != Phase.WATCH) {
      return;
    }
    SkaterState before = state;
    state = isPresent(world) ? world.skater().state() : SkaterState.NONE;
    if (state != before) {
      world.send("skater_state", GameNames.of(state), GameNames.of(before));
      if (state == SkaterState.AIR) {
        takeOff(before, world);
      } else if (state == SkaterState.WIPEOUT) {
        Vector3 at = placement(world).position();
        world.send(
            "bail",
            Tables.of("count", ++bails, "force", lastVelocity.length(), "cause", CAUSE, "at", at));
      } else if (before == SkaterState.AIR && state != SkaterState.NONE) {
        land(world);
      }
    }
    world.get(ScoreSlice.class).follow(before, state, world);
    lastVelocity = world.skater().velocity();
  }

  private Map<Object, Object> reading(World world) {
    Skater skater = world.skater();
    Transform placement = placement(world);
    boolean airborne = state == SkaterState.AIR;
    return Tables.of(
        "position", placement.position(),
        "heading", heading(world),
        "speed", level(skater.velocity()).length(),
        "vertical_speed", skater.velocity().y(),
        "airborne", airborne,
        "air_time", airborne ? world.clock().secondsSince(takeoffNanos) : 0,
        "right", placement.rotation().apply(Vector3.Z),
        "switch", skater.switched());
  }

  private void takeOff(SkaterState before, World world) {
    takeoffNanos = world.clock().nanos();
    Vector3 game = world.skater().velocity();
    double speed = level(game).length();
    String from = before == SkaterState.GRINDING ? "grind" : "ollie";
    Optional<Vector3> travel =
        Optional.of(level(game).times(1 / speed)).filter(any -> speed >= SLOWEST_TRAVEL);
    Optional<LaunchShapes.Shape> shape = shapes.of(from).filter(any -> travel.isPresent());
    shape.ifPresent(
        it -> move(it.owner(), skater -> skater.setVelocity(it.apply(game, travel.orElseThrow()))));
    world.send(
        "launch",
        Tables.of(
            "from",
            from,
            "velocity",
            world.skater().velocity(),
            "game",
            game,
            "travel",
            travel.orElse(null),
            "travel_speed",
            speed,
            "shaped",
            shape.isPresent(),
            "by",
            shape.map(it -> it.owner().id()).orElse(null),
            "reason",
            shape.isPresent() ? "applied" : shapes.of(from).isPresent() ? "slow" : "none"));
  }

  private void land(World world) {
    world.send(
        "board_landed",
        Tables.of(
            "down_speed", Math.max(0, -lastVelocity.y()),
            "speed", level(lastVelocity).length(),
            "onto", state == SkaterState.GRINDING ? "rail" : "ground"));
  }
}
