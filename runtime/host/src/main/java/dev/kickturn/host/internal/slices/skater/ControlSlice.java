package dev.kickturn.host.internal.slices.skater;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.SkaterState;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.drivers.ControlDriver;
import dev.kickturn.host.internal.slices.SkaterSlice;
import dev.kickturn.host.internal.slices.ThrowdownSlice;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Askers;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Pushes, holds and teleports of the skater. Each shows from the next update. */
@AutoService(Slice.class)
public final class ControlSlice implements Slice, ControlDriver {
  private static final String IN_THROWDOWN = "not while a throwdown runs";
  private static final String NEEDS_STOCK =
      " needs the game's stock physics: reskate.physics.competition(true) first";
  private static final double FASTEST = SimulatedSkater.TOP_SPEED;
  private static final double BOOST = 5;
  private static final double PUSH_WAITS = 2;
  private static final double LEASE = 0.3;

  /** Metres a second squared: 0.15 and 0.1 m/s in each of 120 steps a second. */
  private static final double CRUISE_GAIN = 18;

  private static final double CRUISE_LOSS = 12;

  private final Askers frozen = new Askers();
  private final Askers held = new Askers();
  private final Askers hidden = new Askers();
  private final Askers stock = new Askers();
  private Optional<Wish<Vector3>> push = Optional.empty();
  private Optional<Wish<Cruise>> cruise = Optional.empty();
  private Optional<Wish<Double>> flipSpeed = Optional.empty();
  private boolean noclip;
  private boolean teleporting;

  private record Cruise(double speed, boolean maySlow) {}

  /** Something that a plugin wants, for so many seconds from a moment. */
  private record Wish<T>(Guest plugin, T value, long since, double seconds) {
    static <T> Optional<Wish<T>> of(Guest plugin, T value, double seconds) {
      return Optional.of(new Wish<>(plugin, value, plugin.world().clock().nanos(), seconds));
    }

    boolean stands() {
      return plugin.isRunning() && plugin.world().clock().secondsSince(since) < seconds;
    }
  }

  @Override
  public boolean isNoclip() {
    return noclip;
  }

  @Override
  public boolean isHidden() {
    return hidden.any();
  }

  @Override
  public double flipSpeed() {
    return flipSpeed.filter(Wish::stands).map(Wish::value).orElse(1.0);
  }

  boolean isTeleporting() {
    return teleporting;
  }

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    Clock clock = plugin.world().clock();
    AtomicLong lastWipeout = new AtomicLong(-Clock.toNanos(2));
    functions.define("skater.teleport", it -> teleport(plugin, it));
    functions.define("skater.noclip", it -> paced(plugin, () -> noclip = it.at(0).flag()));
    functions.define(
        "skater.freeze", it -> paced(plugin, () -> frozen.set(plugin, it.at(0).flag())));
    functions.define("skater.boost", it -> boost(plugin, it.at(0)));
    functions.define(
        "skater.wipeout",
        it -> wipeOut(plugin, it.at(0), clock.secondsSince(lastWipeout.getAndSet(clock.nanos()))));
    functions.define("skater.hide", it -> hidden.set(plugin, !it.isGiven(0) || it.at(0).flag()));
    functions.define("skater.set_velocity", it -> setVelocity(plugin, it));
    functions.define("skater.cruise", it -> cruise(plugin, it));
    functions.define("skater.flip_speed", it -> setFlipSpeed(plugin, it.at(0)));
    functions.define("skater.push", it -> push(plugin, it.at(0).vector(FASTEST)));
    functions.define(
        "skater.push_wait",
        it ->
            setPush(
                push.filter(Wish::stands)
                    .flatMap(old -> Wish.of(plugin, old.value(), PUSH_WAITS))));
    functions.define("skater.push_reset", it -> setPush(Optional.empty()));
    functions.define("skater.hold", it -> hold(plugin, it.at(0).flag()));
    functions.defineAction("physics.competition", it -> stock.set(plugin, it.at(0).flag()));
    functions.defineAction("physics.prepare", it -> {});
    functions.define("physics.stock_ready", it -> true);
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      teleporting = false;
    } else if (phase == Phase.MENUS && world.skater() instanceof SimulatedSkater skater) {
      if (frozen.any() || (held.any() && stock.any() && isOnBoard(world))) {
        skater.setSpeed(0);
      }
      cruise.filter(Wish::stands).ifPresent(it -> carry(skater, it.value(), world.elapsed()));
      if (isOnBoard(world)) {
        push.filter(Wish::stands).ifPresent(it -> skater.setVelocity(it.value()));
        push = Optional.empty();
      }
    }
  }

  private Outcome teleport(Guest plugin, Arguments arguments) {
    World world = plugin.world();
    Vector3 place = arguments.at(0).vector();
    double heading = arguments.at(1).or(SkaterSlice.heading(world)).finite();
    if (plugin.window("teleports").count() > 2) {
      return Outcome.refused("asked more than twice in a second");
    }
    if (!SkaterSlice.isPresent(world)) {
      return Outcome.refused("teleporting is unavailable now (no skater, or a load)");
    }
    teleporting = true;
    SkaterSlice.move(plugin, skater -> skater.teleport(place, heading));
    plugin.did(
        "teleports the skater to x %s, z %s"
            .formatted(Text.number(place.x()), Text.number(place.z())));
    return Outcome.done();
  }

  private static Outcome paced(Guest plugin, Runnable action) {
    Outcome outcome = plugin.spendControlCall();
    if (outcome.ok()) {
      action.run();
    }
    return outcome;
  }

  private static Outcome boost(Guest plugin, Argument kind) {
    boolean forward = kind.word(List.of("forward", "up", "offboard")).equals("forward");
    Vector3 way =
        forward ? SkaterSlice.placement(plugin.world()).rotation().apply(Vector3.X) : Vector3.Y;
    return paced(plugin, () -> add(plugin, (forward ? SkaterSlice.level(way) : way).times(BOOST)));
  }

  private static Outcome wipeOut(Guest plugin, Argument force, double sinceLast) {
    force.or(2.5).number(0.5, 3);
    if (sinceLast < 2) {
      return Outcome.refused("one wipeout every 2 s");
    }
    if (isInThrowdown(plugin)) {
      return Outcome.refused(IN_THROWDOWN);
    }
    SkaterSlice.move(plugin, SimulatedSkater::bail);
    return Outcome.done();
  }

  private Outcome setVelocity(Guest plugin, Arguments arguments) {
    Vector3 velocity = arguments.at(0).vector(FASTEST);
    if (isInThrowdown(plugin) && !stock.any()) {
      return Outcome.refused(IN_THROWDOWN);
    }
    if (arguments.at(1).flag()) {
      add(plugin, velocity);
    } else if (isOnBoard(plugin.world())) {
      SkaterSlice.move(plugin, skater -> skater.setVelocity(velocity));
    }
    return Outcome.done();
  }

  private static void add(Guest plugin, Vector3 velocity) {
    if (isOnBoard(plugin.world())) {
      SkaterSlice.move(plugin, skater -> skater.setVelocity(skater.velocity().plus(velocity)));
    }
  }

  private Outcome cruise(Guest plugin, Arguments arguments) {
    boolean off = arguments.at(0).or(0).number() == 0;
    Cruise wanted = new Cruise(off ? 0 : arguments.at(0).number(1, 30), arguments.at(1).flag());
    if (!off && isInThrowdown(plugin)) {
      return Outcome.refused(IN_THROWDOWN);
    }
    cruise = Wish.of(plugin, wanted, off ? 0 : LEASE);
    return Outcome.done();
  }

  private static void carry(SimulatedSkater skater, Cruise cruise, double seconds) {
    double speed = SkaterSlice.level(skater.velocity()).length();
    if (skater.state() != SkaterState.RIDING || speed < 1) {
      return;
    }
    if (speed < cruise.speed()) {
      skater.setSpeed(Math.min(cruise.speed(), speed + CRUISE_GAIN * seconds));
    } else if (cruise.maySlow() && speed > cruise.speed() + 0.3) {
      skater.setSpeed(Math.max(cruise.speed(), speed - CRUISE_LOSS * seconds));
    }
  }

  private Outcome setFlipSpeed(Guest plugin, Argument factor) {
    flipSpeed = Wish.of(plugin, factor.or(1).number(0.05, 10), LEASE);
    return Outcome.done();
  }

  private Outcome push(Guest plugin, Vector3 velocity) {
    if (velocity.y() != 0 || velocity.length() > 120) {
      return Outcome.refused("a push is horizontal (y 0) and at most 120 m/s");
    }
    return stock.any()
        ? setPush(Wish.of(plugin, velocity, PUSH_WAITS))
        : Outcome.refused("a push" + NEEDS_STOCK);
  }

  private Outcome setPush(Optional<Wish<Vector3>> next) {
    push = next;
    return Outcome.done();
  }

  private Outcome hold(Guest plugin, boolean on) {
    return on && !stock.any() ? Outcome.refused("a hold" + NEEDS_STOCK) : held.set(plugin, on);
  }

  private static boolean isOnBoard(World world) {
    return SkaterSlice.isPresent(world)
        && Set.of(SkaterState.RIDING, SkaterState.AIR, SkaterState.GRINDING)
            .contains(world.skater().state());
  }

  private static boolean isInThrowdown(Guest plugin) {
    return plugin.world().get(ThrowdownSlice.class).isRunning();
  }
}
