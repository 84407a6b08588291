package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.matching.Matching;
import dev.kickturn.authoring.internal.importing.retargeting.Alignment;
import dev.kickturn.authoring.internal.importing.retargeting.HipPlacement;
import dev.kickturn.authoring.internal.importing.retargeting.Retargeter;
import dev.kickturn.authoring.internal.importing.retargeting.WorldPose;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a clip from a take: resamples it, retargets it, and lays it over the rig. */
final class TakeConverter {
  /** The bind pose faces +Z, and the live skater +X. */
  private static final double DEGREES_TO_LIVE = 90;

  private static final double FARTHEST_METRES = 1000;

  private TakeConverter() {}

  static FasContent convert(Take take, ImportOptions options, Notes notes) {
    Map<Bone, Integer> matched = Matching.of(take, options.jointMap(), notes);
    Pose pose = base(options.rig(), matched.size() == 1, notes);
    Sampling sampling = Sampling.ofClip(take, options, pose.joints(), notes);
    List<WorldPose> frames = sampling.poses(matched);
    sampling.checkPace(matched, frames, notes);
    // A part may be all in the air or upside down, so the whole says where the ground is.
    Sampling survey = Sampling.ofWhole(take);
    List<WorldPose> whole = survey.equals(sampling) ? frames : survey.poses(matched);
    Alignment alignment =
        Alignment.find(
            WorldPose.atRest(take, matched),
            whole,
            frames.get(0),
            take.standardised(),
            options.up(),
            notes);
    frames = alignment.apply(frames);
    Retargeter retargeter = new Retargeter(alignment.rest());
    HipPlacement placement = new HipPlacement(frames, alignment.apply(whole));
    notes.report("travel", Text.number(placement.travel().length(), 2) + " m, taken out");

    Rotation toLive = Rotation.about(Vector3.Y, Math.toRadians(DEGREES_TO_LIVE + options.turn()));
    List<Bone> bones = Bone.ALL.stream().filter(bone -> bone.index() < pose.joints()).toList();
    Motion.Builder motion = Motion.builder();
    for (int frame = 0; frame < sampling.frames(); frame++) {
      WorldPose skater = retargeter.pose(frames.get(frame));
      Vector3 hips =
          SkaterRig.LIVE_HIPS.position().plus(toLive.apply(placement.offset(frame, skater)));
      for (Bone bone : bones) {
        Transform old = pose.get(bone.index());
        Rotation turn = skater.onParent(bone);
        if (!(hips.length() < FARTHEST_METRES && Double.isFinite(turn.dot(turn)))) {
          throw notes.fault(
              "at "
                  + Text.seconds(sampling.from() + sampling.time(frame))
                  + " its joints are too far apart");
        }
        pose.set(
            bone.index(),
            bone == Bone.HIPS
                ? new Transform(old.scale(), toLive.times(turn), hips)
                : new Transform(old.scale(), turn, old.position()));
      }
      motion.add(sampling.time(frame), pose);
    }
    FasContent clip = FasContent.of(motion.build());
    notes.report(
        "clip",
        "%s of %s, %s, %s as poses"
            .formatted(
                Text.count(sampling.frames(), "frame"),
                Text.count(pose.joints(), "joint"),
                Text.seconds(clip.duration()),
                Text.size(clip.poseBytes())));
    return options.findMarks() ? placement.marked(clip, notes) : clip;
  }

  /** What the retargeted bones are laid over. */
  private static Pose base(@Nullable FasContent rig, boolean hipsOnly, Notes notes) {
    Pose pose = new Pose(hipsOnly ? SkaterRig.HIPS + 1 : SkaterRig.JOINTS);
    pose.copyFrom(SkaterRig.skeleton().restPose());
    if (rig != null) {
      Importer.rigFault(rig)
          .ifPresent(
              fault -> {
                throw notes.fault(fault);
              });
      if (SkaterRig.isMadeUp(rig)) {
        notes.warn(
            "its rig was not recorded in the game: the joints that it should give are blank");
      }
      rig.body().frame(0, pose);
    }
    return pose;
  }
}
