package dev.kickturn.authoring.internal.importing;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.matching.Matching;
import dev.kickturn.authoring.internal.importing.retargeting.Alignment;
import dev.kickturn.authoring.internal.importing.retargeting.HipPlacement;
import dev.kickturn.authoring.internal.importing.retargeting.Travel;
import dev.kickturn.authoring.internal.importing.retargeting.WorldPose;
import dev.kickturn.authoring.internal.importing.take.Hints;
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
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToIntFunction;
import org.jspecify.annotations.Nullable;

/** Makes a clip from a take: resamples it, retargets it, and lays it over the rig. */
final class TakeConverter {
  /** Metres a second. */
  private static final double MOST_SLIDING = 0.03;

  /** Degrees. */
  private static final double MOST_FOOT_TILT = 15;

  /** The bind pose faces +Z, and the live skater +X. */
  private static final double DEGREES_TO_LIVE = 90;

  private static final double FARTHEST_METRES = 1000;

  /**
   * A first frame from which a bone leaps this far, within so few seconds, is no part of the
   * motion.
   */
  private static final double LEAP = Math.toRadians(30);

  private static final double LONGEST_LEAP = 0.06;

  /** Seconds of stillness at the start that the animator will not have meant. */
  private static final double LATE_START = 0.5;

  /** Radians, and metres. */
  private static final double STILL = 1e-3;

  private TakeConverter() {}

  static FasContent convert(Take take, ImportOptions options, Notes notes) {
    if (!take.hints().equals(Hints.NONE) && take.hints().keyTimes().isEmpty()) {
      throw notes.fault("it has no animation; export it with animations switched on");
    }
    Map<Bone, Integer> matched = Matching.of(take, options.jointMap(), notes);
    WorldPose rest = WorldPose.atRest(take, matched);
    DoubleFunction<WorldPose> body = seconds -> rest.at(take, matched, seconds);
    double earliest = start(take, body, options, notes);
    Pose pose =
        base(options.rig(), matched.size() == 1 ? SkaterRig.HIPS + 1 : SkaterRig.JOINTS, notes);
    Sampling sampling = Sampling.ofClip(take, earliest, options, pose.joints(), notes);
    List<WorldPose> frames = sampling.poses(body);
    sampling.checkPace(body, frames, notes);
    // A part may be all in the air or upside down, so the whole says where the ground is.
    Sampling survey = Sampling.ofWhole(take, earliest);
    List<WorldPose> whole = survey.equals(sampling) ? frames : survey.poses(body);
    Alignment alignment = Alignment.find(rest, whole, frames.get(0), take, options.up(), notes);
    frames = alignment.apply(frames);
    whole = alignment.apply(whole);
    if (take.duration() > 0 && isStill(whole)) {
      notes.warn(
          "none of the joints that were matched moves. Is it the right animation, and the right skeleton?");
    }
    HipPlacement placement =
        new HipPlacement(alignment.rest(), frames, whole, sampling.time(1), options.travel());
    reportTravel(frames, placement, options, notes);
    if (placement.footTilt() > MOST_FOOT_TILT) {
      notes.warn(
          "his soles are tilted by %s degrees or more while he stands. If that is not meant, the feet of its rest pose are not flat; in a recipe, key each foot's `pitch` against it, and lower the hips"
              .formatted(Math.round(placement.footTilt())));
    }
    Optional<HipPlacement.Jump> found =
        options.findMarks() ? findJump(placement, sampling, notes) : Optional.empty();
    markedJump(options, sampling).or(() -> found).ifPresent(placement::removeArc);
    FasContent clip = layOver(pose, placement, sampling, options, notes);
    return found
        .map(it -> clip.withMarks(sampling.time(it.takeoff()), sampling.time(it.landing())))
        .orElse(clip);
  }

  private static FasContent layOver(
      Pose pose, HipPlacement placement, Sampling sampling, ImportOptions options, Notes notes) {
    Rotation toLive = Rotation.about(Vector3.Y, Math.toRadians(DEGREES_TO_LIVE + options.turn()));
    List<Bone> bones = Bone.ALL.stream().filter(bone -> bone.index() < pose.joints()).toList();
    Motion.Builder motion = Motion.builder();
    for (int frame = 0; frame < sampling.frames(); frame++) {
      WorldPose skater = placement.pose(frame);
      Vector3 hips = SkaterRig.LIVE_HIPS.position().plus(toLive.apply(placement.offset(frame)));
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
    return reported(FasContent.of(motion.build()), notes);
  }

  static FasContent reported(FasContent clip, Notes notes) {
    notes.report(
        "clip",
        "%s of %s, %s, %s as poses"
            .formatted(
                Text.count(clip.body().frames(), "frame"),
                Text.count(clip.body().joints(), "joint"),
                Text.seconds(clip.duration()),
                Text.size(clip.poseBytes())));
    return clip;
  }

  /** Many captures begin with one frame of a T-pose, for tools to calibrate on. */
  private static double start(
      Take take, DoubleFunction<WorldPose> body, ImportOptions options, Notes notes) {
    double start = take.hints().start();
    if (start > LATE_START && options.trim() == null) {
      notes.warn(
          "nothing moves before %1$s s. To start there, give it `--trim %1$s %2$s`, or in a recipe `trim: [%1$s, %2$s]`"
              .formatted(Text.number(start, 3), Text.number(take.duration(), 3)));
    }
    double step = take.firstStep();
    if (step > LONGEST_LEAP || take.duration() < start + 2 * step) {
      return 0;
    }
    double leap = body.apply(start).angleTo(body.apply(start + step));
    if (leap < LEAP
        || !body.apply(start).isTPose()
        || body.apply(start + step).angleTo(body.apply(start + 2 * step)) > leap / 3) {
      return 0;
    }
    notes.report("first frame", "a T-pose for calibration, left out");
    return start + step;
  }

  private static boolean isStill(List<WorldPose> frames) {
    WorldPose first = frames.get(0);
    return frames.stream()
        .allMatch(
            it ->
                it.angleTo(first) < STILL
                    && it.position(Bone.HIPS).minus(first.position(Bone.HIPS)).length() < STILL);
  }

  private static void reportTravel(
      List<WorldPose> frames, HipPlacement placement, ImportOptions options, Notes notes) {
    Vector3 way =
        frames.get(frames.size() - 1).position(Bone.HIPS).minus(frames.get(0).position(Bone.HIPS));
    String whole = Text.number(StrictMath.hypot(way.x(), way.z()), 2) + " m";
    String kept = Text.number(placement.travelKept(), 2);
    notes.report(
        "travel",
        whole + (kept.equals("0") ? ", taken out" : ", of which " + kept + " m are kept"));
    if (placement.isOnTreadmill() && options.travel() == Travel.AUTO) {
      notes.warn(
          "he walks away, and was kept in place, so his feet slide as on a treadmill. Choose with `--travel keep` or `remove`, or in a recipe `travel`");
    } else if (!placement.isOnTreadmill() && placement.sliding() > MOST_SLIDING) {
      notes.warn(
          "its legs and hips are built unlike the skater's, so his planted feet slide by about %s cm a second"
              .formatted(Math.round(100 * placement.sliding())));
    }
  }

  private static Optional<HipPlacement.Jump> findJump(
      HipPlacement placement, Sampling sampling, Notes notes) {
    Optional<HipPlacement.Jump> jump = placement.highestJump();
    jump.ifPresentOrElse(
        it -> {
          notes.report("takeoff", Text.seconds(sampling.time(it.takeoff())));
          notes.report(
              "landing",
              Text.seconds(sampling.time(it.landing()))
                  + "; the arc between the two was taken out");
        },
        () -> notes.warn("no takeoff or landing was found: the feet never both rise 10 cm"));
    return jump;
  }

  private static Optional<HipPlacement.Jump> markedJump(ImportOptions options, Sampling sampling) {
    DoubleToIntFunction frameAt =
        seconds -> (int) Math.min(sampling.spans(), Math.round(seconds / sampling.time(1)));
    return Optional.ofNullable(options.jump())
        .map(
            it ->
                new HipPlacement.Jump(frameAt.applyAsInt(it.from()), frameAt.applyAsInt(it.to())));
  }

  /** What the retargeted bones are laid over. */
  static Pose base(@Nullable FasContent rig, int joints, Notes notes) {
    Pose pose = new Pose(joints);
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
