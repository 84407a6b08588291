package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;

/** The skater as he stands across his board, where nothing else gives a pose. */
public final class Riding {
  private Riding() {}

  /** One frame of him. */
  public static FasContent still() {
    return FasContent.of(Motion.builder().add(0, pose()).build());
  }

  /** Him with a layer over that pose. */
  public static FasContent under(LayerContent layer) {
    Motion.Builder body = Motion.builder();
    Pose rest = pose();
    Pose pose = pose();
    for (int frame = 0; frame < layer.motion().frames(); frame++) {
      pose.copyFrom(rest);
      layer.applyTo(pose, layer.motion().time(frame));
      body.add(layer.motion().time(frame), pose);
    }
    return FasContent.of(body.build()).withMarks(layer.takeoff(), layer.landing());
  }

  static Pose pose() {
    Pose rest = SkaterRig.skeleton().restPose();
    rest.set(SkaterRig.HIPS, StartingPose.GOOFY.hips());
    return rest;
  }
}
