package dev.kickturn.host.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.host.Bench;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.calls.HostCalls_Binding;
import dev.kickturn.internal.calls.LayerCalls_Binding;
import dev.kickturn.internal.layers.FileLayer;
import dev.kickturn.internal.layers.GameAnimator;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import java.util.List;
import java.util.stream.IntStream;

/** A bench with an animator. Its layers turn joints about their own Y, where angles simply add. */
abstract class LayerBench extends Bench {
  static final int HAND = 49;
  static final int LEFT_HAND = 278;

  Game game;
  Animator animator;

  private int layers;

  void load() {
    start();
    pass(0);
  }

  /** The animator adds its tick handler in the first update, after any that are added before. */
  void start() {
    game = plugin("a");
    animator =
        new GameAnimator(
            new LayerCalls_Binding(game.link()),
            game,
            game,
            new HostCalls_Binding(game.link()),
            new GameLog(game));
  }

  /** Holds the joints this far from their rest. */
  Layer holding(boolean additive, double degrees, int... joints) {
    return layer(additive, 0, degrees, degrees, joints, -1, -1);
  }

  /** Turns the right hand from 0 to some degrees, at an even pace. */
  Layer turning(double seconds, double degrees, Layer.Marker... markers) {
    return layer(true, seconds, 0, degrees, new int[] {HAND}, -1, -1, markers);
  }

  Layer layer(
      boolean additive,
      double seconds,
      double from,
      double to,
      int[] joints,
      double takeoff,
      double landing,
      Layer.Marker... markers) {
    int spans = (int) Math.round(seconds * 60);
    Motion.Builder motion = Motion.builder();
    for (int frame = 0; frame <= spans; frame++) {
      double share = spans == 0 ? 0 : (double) frame / spans;
      Pose pose = new Pose(joints.length);
      for (int i = 0; i < joints.length; i++) {
        Rotation turn = aboutY(from + (to - from) * share);
        pose.set(i, Transform.of(additive ? turn : rest(joints[i]).times(turn), Vector3.ZERO));
      }
      motion.add(seconds * share, pose);
    }
    String name = "clips/" + ++layers + ".layer";
    byte[] file =
        LayerFile.write(
            new LayerContent(
                additive,
                IntStream.of(joints).boxed().toList(),
                motion.build(),
                (float) takeoff,
                (float) landing,
                List.of(markers)));
    files.put(name, file);
    return new FileLayer(name, seconds, takeoff, landing, additive, markers);
  }

  /** Runs ticks that add up to this time. */
  void tick(double seconds) {
    pass(seconds - 0.01);
  }

  /** Runs one more update, which draws what the last tick asked for. */
  void assertNextDrawn(int joint, double degrees) {
    pass(0);
    assertDrawn(joint, degrees);
  }

  /** The simulated skater leaves the hands at rest. */
  void assertDrawn(int joint, double degrees) {
    Rotation turn = rest(joint).inverse().times(simulation.host().pose().get(joint).rotation());
    assertThat(Math.hypot(turn.x(), turn.z())).isLessThan(1e-6);
    assertThat(Math.toDegrees(2 * Math.atan(turn.y() / turn.w()))).isCloseTo(degrees, within(1e-4));
  }

  Stubs stubs() {
    return simulation.host().driver(Stubs.class);
  }

  static Rotation rest(int joint) {
    return SkaterRig.skeleton().joint(joint).rest().rotation();
  }
}
