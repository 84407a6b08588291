package dev.kickturn.benchmarks;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.Random;

/**
 * A made-up clip, in double precision, in which every number of every joint changes on every frame.
 * A joint swings up to 90 degrees either side of any orientation, up to twice a second, and one key
 * in ten has the opposite sign.
 */
final class Dance {
  static final int JOINTS = 395;
  static final int FRAMES = 181;
  static final double RATE = 60;

  private final Transform[][] frames;

  Dance(long seed, int frameCount) {
    Random random = new Random(seed);
    frames = new Transform[frameCount][JOINTS];
    for (int joint = 0; joint < JOINTS; joint++) {
      Rotation rest = Rotation.about(direction(random), random.nextDouble(2 * Math.PI));
      Vector3 axis = direction(random);
      double swing = random.nextDouble(0.1, Math.PI / 2);
      double pace = 2 * Math.PI * random.nextDouble(0.2, 2);
      double phase = random.nextDouble(2 * Math.PI);
      for (int frame = 0; frame < frameCount; frame++) {
        double wave = Math.sin(phase + pace * frame / RATE);
        Rotation turn =
            Rotation.about(axis, swing * wave + (random.nextInt(10) == 0 ? 2 * Math.PI : 0));
        frames[frame][joint] =
            new Transform(
                Vector3.ONE.plus(axis.times(0.1 * wave)), rest.times(turn), axis.times(0.3 * wave));
      }
    }
  }

  int frames() {
    return frames.length;
  }

  Transform key(int frame, int joint) {
    return frames[frame][joint];
  }

  Motion motion() {
    return motion(JOINTS);
  }

  /** Of its first so many joints. */
  Motion motion(int joints) {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(joints);
    for (int frame = 0; frame < frames.length; frame++) {
      for (int joint = 0; joint < joints; joint++) {
        pose.set(joint, frames[frame][joint]);
      }
      motion.add(frame / RATE, pose);
    }
    return motion.build();
  }

  Transform at(double seconds, int joint) {
    int before = Math.min((int) (seconds * RATE), frames.length - 2);
    return Reference.between(
        frames[before][joint], frames[before + 1][joint], seconds * RATE - before);
  }

  private static Vector3 direction(Random random) {
    Vector3 any = new Vector3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    return any.times(1 / any.length());
  }
}
