package dev.kickturn.host.internal.slices.posing;

import com.google.auto.service.AutoService;
import dev.kickturn.Joint;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.slices.SkaterSlice;
import dev.kickturn.host.internal.slices.animation.AnimationSlice;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Readings of the skater's joints. He has no body physics here, so what is drawn is what is
 * animated.
 */
@AutoService(Slice.class)
public final class BodySlice implements Slice {
  private static final int MOST_FOLLOWED = 32;
  private static final double FOLLOWED_SECONDS = 2;

  /** When each joint was last asked for. */
  private final Map<Integer, Long> followed = new HashMap<>();

  private final Map<Integer, Transform> drawn = new HashMap<>();

  static boolean isLeft(Argument side) {
    return side.or("right").word(List.of("right", "left")).equals("left");
  }

  @Override
  public void serve(Guest plugin) {
    World world = plugin.world();
    Functions functions = plugin.functions();
    functions.define("skater.joint", it -> joint(it.at(0).joint(), world));
    functions.define(
        "skater.hand",
        it ->
            follow((isLeft(it.at(0)) ? Joint.LEFT_HAND : Joint.RIGHT_HAND).number(), world)
                .map(hand -> Tables.of("position", hand.position(), "rotation", hand.rotation()))
                .orElse(null));
    functions.define("skater.read_pose", it -> readPose(it.at(0), world));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.WATCH) {
      Pose pose = world.get(AnimationSlice.class).stage().pose();
      followed.values().removeIf(asked -> world.clock().secondsSince(asked) >= FOLLOWED_SECONDS);
      drawn.clear();
      followed.keySet().forEach(joint -> drawn.put(joint, SkaterRig.skeleton().world(pose, joint)));
    }
  }

  private @Nullable Object joint(int joint, World world) {
    Map<Object, Object> reading = follow(joint, world).map(Tables::placement).orElse(null);
    if (reading != null && joint > 0) {
      reading.put("parent", SkaterRig.skeleton().joint(joint).parent());
    }
    return reading;
  }

  private Optional<Transform> follow(int joint, World world) {
    if (followed.size() < MOST_FOLLOWED || followed.containsKey(joint)) {
      followed.put(joint, world.clock().nanos());
    }
    return Optional.ofNullable(drawn.get(joint)).filter(any -> SkaterSlice.isPresent(world));
  }

  private static byte @Nullable [] readPose(Argument when, World world) {
    when.or("animated").word(List.of("animated", "drawn"));
    if (!SkaterSlice.isPresent(world)) {
      return null;
    }
    float[] values = new float[SkaterRig.JOINTS * Pose.CHANNELS];
    for (int joint = 0; joint < SkaterRig.JOINTS; joint++) {
      world.skater().pose().get(joint, values, joint * Pose.CHANNELS);
    }
    ByteBuffer bytes =
        ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return bytes.array();
  }
}
