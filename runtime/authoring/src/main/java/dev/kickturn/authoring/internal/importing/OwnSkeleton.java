package dev.kickturn.authoring.internal.importing;

import static java.util.Objects.requireNonNull;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.matching.OwnJoints;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.ExportedNames;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes a file that has the skater's own skeleton joint for joint, with no retargeting. */
final class OwnSkeleton {
  private static final Skeleton SKATER = SkaterRig.skeleton();

  /**
   * Hips this many metres above their parent stand on it, as in the bind pose and not in the game.
   */
  private static final double HIGH_HIPS = 0.45;

  /** From a parent on the ground that faces +Z, to the game's. */
  private static final Transform GROUND_TO_LIVE =
      Transform.of(Rotation.about(Vector3.Y, Math.PI / 2), new Vector3(0, -0.95, 0));

  /** Radians and metres by which a joint may differ and still count as untouched. */
  private static final double UNTOUCHED = 2e-3;

  private final Take take;
  private final Map<Integer, Integer> joints;
  private final Notes notes;
  private final List<String> names;
  private final boolean exported;
  private final double unit;

  private OwnSkeleton(Take take, Map<Integer, Integer> joints, Notes notes) {
    this.take = take;
    this.joints = joints;
    this.notes = notes;
    names = take.names();
    exported = names.contains(ExportedNames.CLIP);
    // Centimetres, if the thigh is a hundred times as long as his.
    double ratio =
        SKATER.joint(Bone.LEFT_SHIN.index()).rest().position().length()
            / offset(Bone.LEFT_SHIN).length();
    unit =
        exported || !Double.isFinite(ratio)
            ? 1
            : StrictMath.pow(10, Math.rint(StrictMath.log10(ratio)));
  }

  static Optional<OwnSkeleton> of(Take take, Notes notes) {
    Optional<OwnJoints> found = OwnJoints.of(take);
    Optional<OwnSkeleton> own = found.map(it -> new OwnSkeleton(take, it.found(), notes));
    if (own.filter(OwnSkeleton::hasOtherAxes).isPresent()) {
      notes.warn(
          "it has the skater's skeleton, but an editor has turned the bones' axes, so it was retargeted and has no board or marks."
              + " In Blender, import with Bone Dir set to Blender");
      return Optional.empty();
    }
    found
        .filter(it -> it.guessed() > 0)
        .ifPresent(
            it ->
                notes.warn(
                    Text.count(it.guessed(), "joint")
                        + " with no public name were matched only by their order in the file; look at the fingers and the face in the game"));
    return own;
  }

  FasContent convert(ImportOptions options) {
    notes.report(
        "skeleton",
        "the skater's own; " + Text.count(joints.size(), "joint") + " taken as they are");
    Pose pose = TakeConverter.base(options.rig(), SkaterRig.JOINTS, notes);
    int count = jointCount();
    Sampling sampling = Sampling.ofClip(take, 0, options, count, notes);
    List<Double> keys = take.hints().keyTimes();
    boolean asKeyed =
        options.trim() == null
            && options.rate() >= ImportOptions.DEFAULT.rate()
            && !keys.isEmpty()
            && keys.get(keys.size() - 1) == take.duration()
            && keys.size() <= Sampling.mostFrames(count);
    List<Double> times =
        asKeyed
            ? keys
            : IntStream.range(0, sampling.frames())
                .mapToObj(it -> sampling.from() + sampling.time(it))
                .toList();
    Transform turn =
        Transform.of(Rotation.about(Vector3.Y, Math.toRadians(options.turn())), Vector3.ZERO);
    boolean onGround =
        !exported && local(inFile(Bone.HIPS), times.get(0)).position().y() > HIGH_HIPS;
    int board = names.indexOf(ExportedNames.BOARD);
    Motion.Builder body = Motion.builder();
    Motion.Builder deck = Motion.builder();
    Pose part = new Pose(count);
    Pose mount = new Pose(1);
    for (double time : times) {
      joints.forEach((joint, inFile) -> pose.set(joint, local(inFile, time)));
      if (onGround || options.turn() != 0) {
        pose.set(
            SkaterRig.HIPS,
            turn.compose(onGround ? GROUND_TO_LIVE : Transform.IDENTITY)
                .compose(pose.get(SkaterRig.HIPS)));
      }
      part.copyFrom(pose);
      body.add(time - sampling.from(), part);
      mount.set(0, board < 0 ? Transform.IDENTITY : local(board, time));
      deck.add(time - sampling.from(), mount);
    }
    boolean hasBoard =
        board >= 0
            && !(names.contains(ExportedNames.NO_BOARD)
                && isUntouched(board, SkaterRig.RIDDEN_BOARD));
    FasContent clip = FasContent.of(body.build()).withBoard(hasBoard ? deck.build() : null);
    return TakeConverter.reported(
        checked(
            withMarks(clip, sampling.from(), options)
                .withRotationOnly(
                    JointSet.of(
                        numbersAfter(ExportedNames.ROTATION_ONLY)
                            .filter(it -> it < count)
                            .toArray()))),
        notes);
  }

  private FasContent withMarks(FasContent clip, double from, ImportOptions options) {
    ToDoubleFunction<String> mark =
        name -> {
          double seconds =
              names.contains(name)
                  ? take.skeleton().joint(names.indexOf(name)).rest().position().x() - from
                  : -1;
          return seconds >= 0 && seconds <= clip.duration() + UNTOUCHED
              ? Math.min(seconds, clip.duration())
              : FasContent.NO_MARK;
        };
    if (options.findMarks() && mark.applyAsDouble(ExportedNames.TAKEOFF) < 0) {
      notes.warn(
          "marks are not looked for on the skater's own skeleton; give a recipe's takeoff and landing");
    }
    return clip.withMarks(
        mark.applyAsDouble(ExportedNames.TAKEOFF), mark.applyAsDouble(ExportedNames.LANDING));
  }

  /** The file's numbers are taken as they are, so any of the game's rules may be broken. */
  private FasContent checked(FasContent clip) {
    FasFile.read(notes.name() + ", as a clip", FasWriter.write(clip));
    return clip;
  }

  /** An exported clip of a few joints stays one, unless another has been moved since. */
  private int jointCount() {
    int before =
        numbersAfter(ExportedNames.JOINTS)
            .filter(it -> it >= 1 && it <= SkaterRig.JOINTS)
            .findFirst()
            .orElse(SkaterRig.JOINTS);
    boolean grown =
        joints.entrySet().stream()
            .anyMatch(
                it ->
                    it.getKey() >= Math.max(before, SkaterRig.HIPS + 1)
                        && !isUntouched(it.getValue(), SKATER.joint(it.getKey()).rest()));
    return grown ? SkaterRig.JOINTS : before;
  }

  private boolean isUntouched(int inFile, Transform rest) {
    return take.hints().keyTimes().stream()
        .map(time -> local(inFile, time))
        .allMatch(
            it ->
                it.rotation().angleTo(rest.rotation()) < UNTOUCHED
                    && it.position().minus(rest.position()).length() < UNTOUCHED);
  }

  private IntStream numbersAfter(String start) {
    return names.stream()
        .filter(it -> it.matches(start + "\\d{1,3}"))
        .mapToInt(it -> Integer.parseInt(it.substring(start.length())));
  }

  /** His limbs run along their joints' X. */
  private boolean hasOtherAxes() {
    Set<Vector3> axes =
        Bone.LIMBS.stream()
            .map(limb -> offset(limb.lower()))
            .map(
                it ->
                    Directions.unit(it).dot(Directions.nearestAxis(it)) > 0.99
                        ? Directions.nearestAxis(it)
                        : Vector3.X)
            .collect(Collectors.toSet());
    return !axes.contains(Vector3.X);
  }

  private Vector3 offset(Bone bone) {
    return joined(inFile(bone), 0).position();
  }

  private int inFile(Bone bone) {
    return requireNonNull(joints.get(bone.index()));
  }

  private Transform local(int inFile, double seconds) {
    Transform own = joined(inFile, seconds);
    return new Transform(own.scale(), own.rotation(), own.position().times(unit));
  }

  /** A joint together with the helpers above it. */
  private Transform joined(int inFile, double seconds) {
    int parent = take.skeleton().joint(inFile).parent();
    Transform own = take.joints().at(inFile, seconds);
    return parent != Skeleton.NO_PARENT && take.isHelper(parent)
        ? joined(parent, seconds).compose(own)
        : own;
  }
}
