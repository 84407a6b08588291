package dev.kickturn.host.internal.slices.skater;

import com.google.auto.service.AutoService;
import dev.kickturn.SkaterState;
import dev.kickturn.engine.Vector3;
import dev.kickturn.host.drivers.FallDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.slices.BodyParts;
import dev.kickturn.host.internal.slices.SkaterSlice;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Limits;
import dev.kickturn.skater.BodyPart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the body goes through in a bail, and the physics steps that show it. */
@AutoService(Slice.class)
public final class FallSlice implements Slice, FallDriver {
  private static final double SOFTEST_HEARD = 3;
  private static final double LONGEST_FALL = 3;
  private static final double BETWEEN_HITS = 0.07;
  private static final double BETWEEN_HITS_ON_A_PART = 0.22;
  private static final double BETWEEN_OWN_HITS = 0.25;
  private static final long STEP = Clock.toNanos(1 / 120.0);

  private final List<Hit> ordered = new ArrayList<>();
  private final List<Hit> touching = new ArrayList<>();
  private @Nullable Fall fall;
  private boolean wasDown;
  private double lastSpeed;
  private int slams;
  private long steppedTo;

  private record Hit(BodyPart part, double impact) {}

  private static final class Fall {
    final double start;
    final Deque<Hit> own = new ArrayDeque<>();
    final Map<BodyPart, Double> impacts = new EnumMap<>(BodyPart.class);
    final Map<BodyPart, Double> heardAt = new EnumMap<>(BodyPart.class);
    double nextOwnAt;

    Fall(double start, double speed) {
      this.start = start;
      nextOwnAt = start + BETWEEN_OWN_HITS;
      own.add(new Hit(BodyPart.PELVIS, 0.9 * speed));
      own.add(new Hit(BodyPart.RIGHT_HAND, 0.7 * speed));
      own.add(new Hit(BodyPart.HEAD, 0.5 * speed));
    }
  }

  @Override
  public void hit(BodyPart part, double metresASecond) {
    ordered.add(new Hit(part, Limits.checkRange("the impact", metresASecond, 0, 100)));
  }

  /** Counts the hits that stopped the body dead. */
  int slams() {
    return slams;
  }

  @Override
  public void serve(Guest plugin) {
    plugin.during(Phase.WATCH, () -> sendSteps(plugin));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.KEYS) {
      steppedTo += (world.clock().nanos() - steppedTo) / STEP * STEP;
      touching.clear();
    } else if (phase == Phase.WATCH) {
      watch(world, world.gameSeconds());
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of(
            "hit",
            List.of("impact"),
            FallSlice.class,
            event -> {
              BodyPart part = event.required("hit").asChoice(BodyPart.class);
              double impact = event.required("impact").asNumber(0, 100);
              return falls -> falls.hit(part, impact);
            }));
  }

  private void watch(World world, double now) {
    boolean down = SkaterSlice.isPresent(world) && world.skater().state() == SkaterState.WIPEOUT;
    if (down && !wasDown) {
      fall = new Fall(now, lastSpeed);
    }
    if (fall != null && (!down || now - fall.start >= LONGEST_FALL)) {
      world.send("bail_end", summary(fall, now));
      fall = null;
    }
    if (fall != null) {
      if (!fall.own.isEmpty() && now >= fall.nextOwnAt) {
        fall.nextOwnAt += BETWEEN_OWN_HITS;
        ordered.add(fall.own.remove());
      }
      for (Hit hit : ordered) {
        land(hit, fall, now, world);
      }
    } else if (!ordered.isEmpty()) {
      world.journal().add(new Happenings.Missed("the body is hit only in a bail"));
    }
    ordered.clear();
    wasDown = down;
    lastSpeed = world.skater().velocity().length();
  }

  private void land(Hit hit, Fall fall, double now, World world) {
    String name = BodyParts.name(hit.part());
    touching.add(hit);
    fall.impacts.merge(hit.part(), hit.impact(), Double::sum);
    slams += hit.impact() >= 7 ? 1 : 0;
    boolean tooSoon =
        fall.heardAt.entrySet().stream()
            .anyMatch(
                it ->
                    now - it.getValue()
                        < (it.getKey() == hit.part() ? BETWEEN_HITS_ON_A_PART : BETWEEN_HITS));
    if (hit.impact() >= SOFTEST_HEARD && !tooSoon && !name.matches(".* (foot|toes)")) {
      fall.heardAt.put(hit.part(), now);
      world.send(
          "body_hit",
          Tables.of("bone", name, "impact", hit.impact(), "vehicle", false, "board", false));
    }
  }

  private static Object summary(Fall fall, double now) {
    Map<Object, Object> bones = new LinkedHashMap<>();
    fall.impacts.forEach(
        (part, impact) -> bones.put(BodyParts.name(part), Tables.of("impact", impact, "slide", 0)));
    return Tables.of(
        "seconds",
        now - fall.start,
        "left",
        sum(fall, "LEFT_"),
        "right",
        sum(fall, "RIGHT_"),
        "bones",
        bones);
  }

  private static double sum(Fall fall, String side) {
    return fall.impacts.entrySet().stream()
        .filter(it -> it.getKey().name().startsWith(side))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  /** The game's rate is not published. Here there are 120 steps in a second of real time. */
  private void sendSteps(Guest plugin) {
    World world = plugin.world();
    if (!plugin.hears("physics_step") || !SkaterSlice.isPresent(world)) {
      return;
    }
    for (long at = steppedTo + STEP; at <= world.clock().nanos(); at += STEP) {
      Object step = step(world, at, at == steppedTo + STEP ? touching : List.of());
      world.later("physics_step", () -> plugin.fire("physics_step", step));
    }
  }

  private Object step(World world, long nanos, List<Hit> hits) {
    Map<Object, Object> bodies = new LinkedHashMap<>();
    for (Hit hit : hits) {
      bodies.put(
          BodyParts.name(hit.part()),
          Tables.of(
              "impact", hit.impact(), "slide", 0, "board", false, "vehicle", false, "world", true));
    }
    Vector3 velocity = world.skater().velocity();
    return Tables.of(
        "at",
        nanos / 1e6,
        "seconds",
        Clock.toSeconds(STEP) * world.gameSpeed(),
        "wipeout",
        wasDown,
        "airborne",
        world.skater().state() == SkaterState.AIR,
        "ragdoll",
        wasDown,
        "velocity",
        List.of(velocity.x(), velocity.y(), velocity.z()),
        "spin",
        0,
        "bodies",
        bodies);
  }
}
