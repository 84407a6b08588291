package dev.kickturn.host.internal.slices.skater;

import com.google.auto.service.AutoService;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.slices.SkaterSlice;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import java.util.concurrent.atomic.AtomicInteger;

/** Measures the skater. He never spins or flips, so those readings are 0. */
@AutoService(Slice.class)
public final class TelemetrySlice implements Slice {
  private static final double SHORTEST_JUMP = 0.25;
  private static final int AIR = 200;
  private static final int WIPEOUT = 300;

  private Moment takeoff = new Moment(0, Vector3.ZERO, Vector3.ZERO);
  private Moment last = takeoff;
  private Object lastJump = jump(0, takeoff, takeoff, 0);
  private int jumps;
  private double height;
  private double topSpeed;
  private int state;
  private int previous;
  private double stateSince;
  private double previousSeconds;
  private int changes;
  private int wipeouts;

  private record Moment(double seconds, Vector3 position, Vector3 velocity) {
    double speed() {
      return SkaterSlice.level(velocity).length();
    }
  }

  @Override
  public void serve(Guest plugin) {
    World world = plugin.world();
    FallSlice falls = world.get(FallSlice.class);
    AtomicInteger slamsSeen = new AtomicInteger(Integer.MAX_VALUE);
    Functions functions = plugin.functions();
    functions.define(
        "skater.telemetry", it -> read(world, slamsSeen.getAndSet(falls.slams()) < falls.slams()));
    functions.define("skater.movement", it -> state == 0 ? null : movement());
    functions.define(
        "board.motion", it -> state == 0 ? null : Tables.of("velocity", last.velocity()));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase != Phase.WATCH) {
      return;
    }
    int next = SkaterSlice.physicsState(world);
    Moment now =
        new Moment(
            world.gameSeconds(),
            SkaterSlice.placement(world).position(),
            world.skater().velocity());
    if (next != state) {
      change(next, now);
    }
    height = next == AIR ? Math.max(height, now.position().y() - takeoff.position().y()) : 0;
    topSpeed = next == 0 ? 0 : Math.max(topSpeed, now.speed());
    last = now;
  }

  private void change(int next, Moment now) {
    if (state == AIR && now.seconds() - takeoff.seconds() >= SHORTEST_JUMP) {
      lastJump =
          jump(
              ++jumps, takeoff, new Moment(now.seconds(), now.position(), last.velocity()), height);
    }
    takeoff = next == AIR ? now : takeoff;
    wipeouts += next == WIPEOUT ? 1 : 0;
    changes++;
    previous = state;
    previousSeconds = now.seconds() - stateSince;
    stateSince = now.seconds();
    state = next;
  }

  private Object read(World world, boolean slam) {
    Object watch =
        Tables.of(
            "valid", state != 0,
            "state", state,
            "previous", previous,
            "previous_seconds", previousSeconds,
            "ragdoll_known", state != 0,
            "ragdoll", state == WIPEOUT,
            "changes", changes,
            "wipeouts", wipeouts,
            "runouts", 0);
    return Tables.of(
        "skater",
        state != 0,
        "airborne",
        state == AIR,
        "position",
        last.position(),
        "heading",
        (Math.toDegrees(SkaterSlice.heading(world)) + 360) % 360,
        "speed",
        last.speed(),
        "vertical",
        last.velocity().y(),
        "air_time",
        state == AIR ? last.seconds() - takeoff.seconds() : 0,
        "height",
        height,
        "top_speed",
        topSpeed,
        "physics_state",
        state,
        "teleport_pending",
        world.get(ControlSlice.class).isTeleporting(),
        "slam",
        slam,
        "struck",
        false,
        "body",
        SkaterRig.skeleton().world(world.skater().pose(), SkaterRig.HIPS).position(),
        "last",
        lastJump,
        "watch",
        watch);
  }

  private Object movement() {
    boolean onFoot = state / 100 == 5;
    return Tables.of(
        "velocity",
        last.velocity(),
        "walking_velocity",
        onFoot ? last.velocity() : Vector3.ZERO,
        "physics_state",
        state,
        "on_foot",
        onFoot,
        "grounded",
        state != AIR);
  }

  private static Object jump(int serial, Moment from, Moment to, double height) {
    Vector3 way = to.position().minus(from.position());
    return Tables.of(
        "serial",
        serial,
        "takeoff_speed",
        from.velocity().length(),
        "takeoff_angle",
        Math.toDegrees(StrictMath.atan2(from.velocity().y(), from.speed())),
        "air_time",
        to.seconds() - from.seconds(),
        "height",
        height,
        "distance",
        SkaterSlice.level(way).length(),
        "drop",
        from.position().y() - to.position().y(),
        "landing_speed",
        to.velocity().length(),
        "spin",
        0,
        "spin_rate",
        0,
        "flip",
        0,
        "board_turn",
        0,
        "state",
        serial == 0 ? 0 : AIR,
        "takeoff",
        from.position(),
        "landing",
        to.position());
  }
}
