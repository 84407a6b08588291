package dev.kickturn.benchmarks;

import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Ending;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rig;
import java.util.concurrent.TimeUnit;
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

/** A frame of the mixer at ten times the tracks, and at ten times the frames in each clip. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(2)
@State(Scope.Thread)
public class MixerScaleBenchmark {
  private final Mixer mixer = new Mixer(Rig.flat(Dance.JOINTS));

  /** Tracks, each with a clip of its own, by frames. */
  @Param({"2x181", "20x181", "2x1810"})
  public String size = "";

  @Setup
  public void play() {
    String[] numbers = size.split("x", -1);
    for (int track = 0; track < Integer.parseInt(numbers[0]); track++) {
      Dance dance = new Dance(track, Integer.parseInt(numbers[1]));
      mixer.load(Asset.of("dance", dance.motion()).withEnding(Ending.LOOP)).play(0, 1, 1);
    }
  }

  @Benchmark
  public Pose step() {
    mixer.step(1 / 71.0);
    return mixer.pose();
  }
}
