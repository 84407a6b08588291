package dev.kickturn.host.internal.slices.skater;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.Vector;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.host.drivers.BoardDriver;
import dev.kickturn.host.internal.slices.SkaterSlice;
import dev.kickturn.host.internal.slices.animation.AnimationSlice;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Values;
import dev.kickturn.skater.Board;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The board's sixteen bones. */
@AutoService(Slice.class)
public final class BoardSlice implements Slice, BoardDriver {
  private static final int BONES = 16;
  private static final double FASTEST = 50;
  private static final List<Integer> PARENTS =
      List.of(0, 0, 1, 2, 2, 4, 5, 5, 2, 8, 9, 9, 1, 1, 1, 1);
  private static final Vector3 AXLE = new Vector3(0, -0.06, 0.18);
  private static final Vector3 WHEEL = new Vector3(0.09, 0, 0);
  private static final Map<Integer, Vector3> RESTS =
      Map.of(
          4,
          AXLE,
          8,
          new Vector3(0, AXLE.y(), -AXLE.z()),
          6,
          WHEEL,
          7,
          WHEEL.times(-1),
          10,
          WHEEL,
          11,
          WHEEL.times(-1));

  private final Map<Integer, Placed> placed = new HashMap<>();
  private final Map<Integer, Vector3> scales = new HashMap<>();
  private final Set<Integer> hidden = new HashSet<>();
  private final Map<Guest, List<Integer>> parked = new HashMap<>();
  private List<Integer> tossed = List.of();
  private @Nullable Guest holder;
  private Optional<Transform> board = Optional.empty();

  private record Placed(Transform transform, boolean inWorld) {}

  @Override
  public boolean isHidden(Board.Bone bone) {
    return hidden.contains(bone.number())
        || parked.values().stream().anyMatch(it -> it.contains(bone.number()));
  }

  @Override
  public List<Board.Bone> tossed() {
    return tossed.stream().map(Board.Bone::new).toList();
  }

  @Override
  public Board.BonePose pose(Board.Bone bone) {
    Transform local = local(bone.number());
    return new Board.BonePose(
        Tables.vector(local.position()),
        Values.quaternion(Tables.rotation(local.rotation())),
        Tables.vector(local.scale()));
  }

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("board.bones", it -> board.isEmpty() ? null : bones());
    functions.define("board.set", it -> set(plugin, bone(it.at(0)), it.at(1)));
    functions.define("board.hide", it -> hide(plugin, bone(it.at(0))));
    functions.define("board.scale", it -> scale(plugin, bone(it.at(0)), it.at(1)));
    functions.define("board.toss", it -> toss(plugin, bones(it.at(0), 1), it.at(1)));
    functions.defineAction("board.park", it -> parked.put(plugin, bones(it.at(0), 0)));
    functions.defineAction(
        "board.clear", it -> clear(plugin, it.at(0).given().map(BoardSlice::bone)));
    plugin.whenStopped(() -> clear(plugin, Optional.empty()));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.WATCH) {
      board =
          world
              .get(AnimationSlice.class)
              .stage()
              .board()
              .filter(any -> SkaterSlice.isPresent(world));
    }
  }

  private Object bones() {
    Map<Object, Object> bones = new LinkedHashMap<>();
    for (int bone = 0; bone < BONES; bone++) {
      Transform local = local(bone);
      bones.put(
          (double) bone,
          Tables.of(
              "position", local.position(), "rotation", local.rotation(), "scale", local.scale()));
    }
    return bones;
  }

  private Transform local(int bone) {
    if (bone == 1) {
      return board.orElse(Transform.IDENTITY);
    }
    Placed set = placed.get(bone);
    Transform local =
        set == null
            ? Transform.of(Rotation.IDENTITY, RESTS.getOrDefault(bone, Vector3.ZERO))
            : set.inWorld()
                ? set.transform().relativeTo(inWorld(PARENTS.get(bone)))
                : set.transform();
    return new Transform(
        scales.getOrDefault(bone, Vector3.ONE), local.rotation(), local.position());
  }

  private Transform inWorld(int bone) {
    return bone == 1 ? local(1) : inWorld(PARENTS.get(bone)).compose(local(bone));
  }

  private Outcome set(Guest plugin, int bone, Argument pose) {
    Placed place =
        new Placed(
            Transform.of(
                pose.field("rotation").given().map(Argument::rotation).orElse(Rotation.IDENTITY),
                pose.field("position").vector()),
            pose.field("space").or("local").word(List.of("local", "world")).equals("world"));
    return holding(plugin, () -> placed.put(bone, place));
  }

  private Outcome hide(Guest plugin, int bone) {
    return holding(plugin, () -> hidden.add(bone));
  }

  private Outcome scale(Guest plugin, int bone, Argument size) {
    Vector3 scale =
        size.value() instanceof Vector ? size.vector() : Vector3.ONE.times(size.or(1).number());
    DoubleStream.of(scale.x(), scale.y(), scale.z())
        .forEach(part -> Limits.checkRange("the size", part, 0.25, 4));
    return holding(plugin, () -> scales.put(bone, scale));
  }

  private Outcome toss(Guest plugin, List<Integer> bones, Argument motion) {
    double speed = motion.field("velocity").vector().length();
    double spin = motion.field("spin").given().map(it -> it.vector().length()).orElse(0.0);
    motion.field("ground").finite();
    Outcome paced = plugin.spendControlCall();
    if (!paced.ok()) {
      return paced;
    }
    return speed > FASTEST || spin > FASTEST
        ? Outcome.refused("a piece leaves at most 50 m/s, turning at most 50 rad/s")
        : holding(plugin, () -> tossed = bones);
  }

  private Outcome holding(Guest plugin, Runnable change) {
    boolean untouched =
        placed.isEmpty() && scales.isEmpty() && hidden.isEmpty() && tossed.isEmpty();
    if (holder != null && !holder.equals(plugin) && !untouched) {
      return Outcome.refused(holder.id() + " holds the board");
    }
    holder = plugin;
    change.run();
    return Outcome.done();
  }

  private void clear(Guest plugin, Optional<Integer> bone) {
    if (bone.isEmpty()) {
      parked.remove(plugin);
    }
    if (plugin.equals(holder)) {
      Stream.of(placed.keySet(), scales.keySet(), hidden)
          .forEach(changed -> changed.removeIf(it -> bone.orElse(it).equals(it)));
      tossed = bone.isEmpty() ? List.of() : tossed;
    }
  }

  private static List<Integer> bones(Argument given, int fewest) {
    Limits.checkRange("the number of bones", given.items().size(), fewest, BONES);
    return given.items().stream().map(BoardSlice::bone).toList();
  }

  private static int bone(Argument given) {
    return (int) given.number(2, BONES - 1);
  }
}
