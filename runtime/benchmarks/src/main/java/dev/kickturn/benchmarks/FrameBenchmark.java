package dev.kickturn.benchmarks;

import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Ending;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rig;
import dev.kickturn.engine.Transform;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One frame: two clips are sampled and blended. Each engine is first held against true slerp. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
public class FrameBenchmark {
  private static final double SHARE_OF_SECOND = 0.3;

  /** Not the clips' own rate, so that frames fall between their keys. */
  private static final float STEP = 1 / 71f;

  /** Rotations this near to a half turn apart have no short arc that floats could agree on. */
  private static final double NO_SHORT_ARC = 1e-3;

  /** The two clips. jMonkeyEngine's cost grows with their length. */
  @State(Scope.Thread)
  public static class Clips {
    @Param({"32", "181"})
    public int frames;

    Dance first() {
      return new Dance(1, frames);
    }

    Dance second() {
      return new Dance(2, frames);
    }
  }

  /** The public mixer. */
  @State(Scope.Thread)
  public static class Kickturn {
    private static final double TOLERANCE = 1e-4;

    final Mixer mixer = new Mixer(Rig.flat(Dance.JOINTS));

    @Setup
    public void start(Clips clips) {
      mixer
          .load(Asset.of("first", clips.first().motion()).withEnding(Ending.LOOP))
          .play(0, 1 - SHARE_OF_SECOND, 1);
      mixer
          .load(Asset.of("second", clips.second().motion()).withEnding(Ending.LOOP))
          .play(0, SHARE_OF_SECOND, 1);
      check(clips, () -> mixer.step(STEP), mixer.pose()::get, TOLERANCE);
    }
  }

  /** Its composer blends rotations along the chord, which is this far from the arc at most. */
  @State(Scope.Thread)
  public static class Jme {
    private static final double TOLERANCE = 0.08;

    final JmeBlend blend = new JmeBlend();

    @Setup
    public void start(Clips clips) {
      blend.play(clips.first(), clips.second(), SHARE_OF_SECOND);
      check(clips, () -> blend.step(STEP), blend::joint, TOLERANCE);
    }
  }

  @Benchmark
  public Pose frameKickturn(Kickturn state) {
    state.mixer.step(STEP);
    return state.mixer.pose();
  }

  @Benchmark
  public Object frameJme(Jme state) {
    return state.blend.step(STEP);
  }

  /** Over the clips' first pass. */
  private static void check(
      Clips clips, Runnable step, IntFunction<Transform> result, double tolerance) {
    double worst = 0;
    Dance firstClip = clips.first();
    Dance secondClip = clips.second();
    for (int frame = 1; (frame + 1.0) * STEP < (clips.frames - 1) / Dance.RATE; frame++) {
      step.run();
      for (int joint = 0; joint < Dance.JOINTS; joint++) {
        Transform first = firstClip.at(frame * (double) STEP, joint);
        Transform second = secondClip.at(frame * (double) STEP, joint);
        if (Math.abs(first.rotation().dot(second.rotation())) > NO_SHORT_ARC) {
          worst =
              Math.max(
                  worst,
                  Reference.error(
                      Reference.between(first, second, SHARE_OF_SECOND), result.apply(joint)));
        }
      }
    }
    if (!(worst <= tolerance)) {
      throw new IllegalStateException("The pose is " + worst + " from the reference");
    }
    System.out.printf(Locale.ROOT, "(largest error %.1e) ", worst);
  }
}
