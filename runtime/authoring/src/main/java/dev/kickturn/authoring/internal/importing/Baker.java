package dev.kickturn.authoring.internal.importing;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes a clip from a take: resamples it, retargets it, and lays it over the rig. */
final class Baker {
  /** As many frames of the whole skeleton as a plugin can load. The game counts a board. */
  private static final int MOST_FRAMES =
      Limits.POSE_BYTES / (Pose.CHANNELS * Float.BYTES * (SkaterRig.JOINTS + 1));

  /** A take that would need a lower rate than this to fit is refused. */
  private static final double LOWEST_FORCED_RATE = 10;

  /** The bind pose faces +Z, and the live skater +X. */
  private static final double DEGREES_TO_LIVE = 90;

  private static final double FARTHEST_METRES = 1000;

  private Baker() {}

  static FasContent bake(Take take, ImportOptions options, Notes notes) {
    double[] times = times(take, options.rate(), notes);
    Map<Bone, Integer> matched = Matching.of(take, options.jointMap(), notes);
    List<Stance> sampled =
        IntStream.range(0, times.length)
            .mapToObj(it -> Stance.at(take, matched, times[it]))
            .toList();
    Bearings bearings =
        Bearings.find(
            Stance.atRest(take, matched), sampled, take.standardised(), options.up(), notes);
    Retargeter retargeter = new Retargeter(bearings.rest());
    Footing footing = new Footing(bearings.frames());
    notes.report("travel", Text.number(footing.travel().length(), 2) + " m, taken out");

    Rotation toLive = Rotation.about(Vector3.Y, Math.toRadians(DEGREES_TO_LIVE + options.turn()));
    Pose pose = base(options, matched.size() == 1, notes);
    List<Bone> bones = Bone.ALL.stream().filter(bone -> bone.index() < pose.joints()).toList();
    Motion.Builder motion = Motion.builder();
    for (int frame = 0; frame < times.length; frame++) {
      Stance skater = retargeter.pose(bearings.frames().get(frame));
      Vector3 hips =
          SkaterRig.LIVE_HIPS.position().plus(toLive.apply(footing.offset(frame, skater)));
      for (Bone bone : bones) {
        Transform old = pose.get(bone.index());
        Rotation turn = retargeter.local(skater, bone);
        if (!(hips.length() < FARTHEST_METRES && Double.isFinite(turn.dot(turn)))) {
          throw notes.fault("at " + Text.seconds(times[frame]) + " its joints are too far apart");
        }
        pose.set(
            bone.index(),
            bone == Bone.HIPS
                ? new Transform(old.scale(), toLive.times(turn), hips)
                : new Transform(old.scale(), turn, old.position()));
      }
      motion.add(times[frame], pose);
    }
    FasContent clip = FasContent.of(motion.build());
    notes.report(
        "clip",
        "%s of %s, %s, %s as poses"
            .formatted(
                Text.count(times.length, "frame"),
                Text.count(pose.joints(), "joint"),
                Text.seconds(clip.duration()),
                Text.size(clip.poseBytes())));
    return options.findMarks() ? footing.marked(clip, notes) : clip;
  }

  /** Evenly spaced from the take's start to its very end, and no denser than the rate. */
  private static double[] times(Take take, double mostRate, Notes notes) {
    double duration = take.duration();
    // The allowance is for times that were rounded in the file.
    double spans = Math.floor(duration * Math.min(mostRate, take.rate()) + 0.01);
    if (spans >= MOST_FRAMES) {
      spans = MOST_FRAMES - 1;
      if (spans / duration < LOWEST_FORCED_RATE) {
        throw notes.fault(
            "it lasts %s, and a plugin has memory for only %s frames; export a shorter part"
                .formatted(Text.seconds(duration), MOST_FRAMES));
      }
      notes.warn(
          "it has %s frames a second, so that it fits a plugin's memory; it leaves room for no other clip"
              .formatted(Text.number(spans / duration, 1)));
    }
    int last = duration > 0 ? (int) Math.max(1, spans) : 0;
    return IntStream.rangeClosed(0, last)
        .mapToDouble(frame -> duration * frame / Math.max(1, last))
        .toArray();
  }

  /** What the retargeted bones are laid over. */
  private static Pose base(ImportOptions options, boolean hipsOnly, Notes notes) {
    Pose pose = new Pose(hipsOnly ? SkaterRig.HIPS + 1 : SkaterRig.JOINTS);
    pose.copyFrom(SkaterRig.skeleton().restPose());
    FasContent rig = options.rig();
    if (rig != null) {
      if (rig.body().joints() != SkaterRig.JOINTS || !rig.rotationOnly().isEmpty()) {
        throw notes.fault(
            "its rig must be a recording from the game, with all %s joints and no mask, but has %s"
                .formatted(
                    SkaterRig.JOINTS,
                    rig.rotationOnly().isEmpty() ? rig.body().joints() : "a rotation-only mask"));
      }
      if (SkaterRig.isMadeUp(rig)) {
        notes.warn(
            "its rig was not recorded in the game: the joints that it should give are blank");
      }
      rig.body().frame(0, pose);
    }
    return pose;
  }
}
