package dev.kickturn.authoring.internal.importing.retargeting;

import static dev.kickturn.authoring.internal.importing.take.Directions.dot;
import static dev.kickturn.authoring.internal.importing.take.Directions.unit;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.Text;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What brings a take into the bind pose's terms: in metres at the skater's size, with Y up, facing
 * +Z.
 *
 * @param rest the standing pose that the frames' rotations are measured from, in those terms
 */
public record Alignment(WorldPose rest, Rotation toBind, double scale) {
  /** A smaller turn at the start is a stance that the animator chose. */
  private static final double LEAST_TURN_UNDONE = Math.toRadians(45);

  private static final double LOPSIDED = Math.toRadians(8);
  private static final double UPRIGHT = Math.cos(Math.toRadians(15));
  private static final double BENT_KNEE = Math.sin(Math.toRadians(30));

  /** Hips higher than this are not measured in metres. */
  private static final double HIGHEST_HIPS_IN_METRES = 5;

  /**
   * Finds them from the body.
   *
   * @param frames of the whole take
   * @param start the first frame of the part that is imported
   */
  public static Alignment find(
      WorldPose fileRest,
      List<WorldPose> frames,
      WorldPose start,
      Take take,
      @Nullable UpAxis chosen,
      Notes notes) {
    boolean standardised = take.standardised();
    WorldPose rest = stands(fileRest) ? fileRest : frames.get(0);
    Vector3 told = chosen == UpAxis.Z ? Vector3.Z : Vector3.Y;
    Vector3 restUp = bodyUp(rest).length() > 0 ? Directions.nearestAxis(bodyUp(rest)) : told;
    Vector3 up = chosen != null ? told : up(restUp, rest, frames, standardised);
    if (!stands(fileRest) || (take.hints().restMayBePosed() && isPosed(fileRest))) {
      notes.warn(
          "its rest pose is not a standing one, so that was worked out from the frames; look at the feet and the head");
      rest = Straightening.of(frames, up);
      restUp = Vector3.Y;
    }
    Rotation restToBind = axes(rest, restUp).inverse();
    Rotation upright = restToBind.times(Directions.swing(up, restUp));
    double hipsHeight = dot(frames.get(0).position(Bone.HIPS), up);
    double scale = scale(rest, hipsHeight, standardised, notes);

    WorldPose standing = rest.moved(restToBind, scale);
    double heading = heading(standing, start.moved(upright, scale));
    Rotation toBind = Rotation.about(Vector3.Y, -heading).times(upright);
    notes.report("up", Directions.name(up));
    notes.report(
        "facing",
        Directions.name(upright.inverse().apply(Vector3.Z))
            + (heading == 0
                ? ""
                : "; its first frame's turn of %s degrees was undone"
                    .formatted(Text.number(Math.toDegrees(heading), 0))));
    return new Alignment(standing, toBind, scale);
  }

  public List<WorldPose> apply(List<WorldPose> frames) {
    return frames.stream().map(it -> it.moved(toBind, scale)).toList();
  }

  /** Some exporters lay every bone along one axis, and leave the body's shape to the frames. */
  private static boolean stands(WorldPose pose) {
    return pose.legs().length() == 0
        || pose.trunk().length() == 0
        || pose.left().length() == 0
        || dot(unit(pose.legs()), unit(pose.trunk())) > 0.7;
  }

  /**
   * A rest pose is the same on both sides and upright, with straight legs and the arms held out.
   */
  private static boolean isPosed(WorldPose pose) {
    if (pose.length(Bone.LEGS).isEmpty()
        || pose.trunk().length() == 0
        || pose.left().length() == 0) {
      return false;
    }
    Vector3 left = unit(pose.left());
    boolean lopsided =
        Stream.of(Bone.ARMS, Bone.LEGS)
            .anyMatch(
                pair ->
                    IntStream.of(0, 1)
                        .anyMatch(
                            at -> {
                              Vector3 one = boneLine(pose, pair.get(0), at);
                              Vector3 image = one.minus(left.times(2 * dot(one, left)));
                              return image.minus(boneLine(pose, pair.get(1), at)).length()
                                  > LOPSIDED;
                            }));
    Bone.Limb leg = Bone.LEGS.get(0);
    return lopsided
        || dot(unit(pose.legs()), unit(pose.trunk())) < UPRIGHT
        || boneLine(pose, leg, 0).cross(boneLine(pose, leg, 1)).length() > BENT_KNEE
        || dot(boneLine(pose, Bone.ARMS.get(0), 0), unit(pose.trunk())) < -UPRIGHT;
  }

  private static Vector3 boneLine(WorldPose pose, Bone.Limb limb, int index) {
    return unit(pose.line(limb.bones().get(index), limb.bones().get(index + 1)));
  }

  private static Vector3 bodyUp(WorldPose pose) {
    return unit(pose.legs()).plus(unit(pose.trunk()));
  }

  /**
   * The rest pose's vertical, unless the frames show the body standing on another floor: a
   * converter may turn the motion to a new up axis and leave the skeleton as it was.
   */
  private static Vector3 up(
      Vector3 restUp, WorldPose rest, List<WorldPose> frames, boolean standardised) {
    double leg = rest.length(Bone.LEGS).orElse(0);
    for (Vector3 axis : standardised ? List.of(Vector3.Y) : List.of(Vector3.Y, Vector3.Z)) {
      long upright = frames.stream().filter(it -> dot(unit(bodyUp(it)), axis) > 0.7).count();
      OptionalDouble floor =
          frames.stream().flatMapToDouble(it -> it.lowerAnkle(axis).stream()).min();
      boolean onFloor = standardised || Math.abs(floor.orElse(0)) <= leg / 4;
      if (upright > 0.8 * frames.size() && onFloor) {
        return axis;
      }
    }
    // A format's own vertical holds also for a body that lies or tumbles.
    boolean standsThere =
        frames.stream().filter(it -> dot(unit(bodyUp(it)), restUp) > 0.7).count()
            > 0.8 * frames.size();
    return standardised && !(standsThere && !isPosed(rest)) && bodyUp(rest).length() > 0
        ? Vector3.Y
        : restUp;
  }

  /** The turn from the bind pose's axes to the rest pose's. */
  private static Rotation axes(WorldPose rest, Vector3 up) {
    Vector3 left = unit(Directions.across(rest.left(), up));
    return left.length() == 0
        ? Directions.swing(Vector3.Y, up)
        : Rotation.ofAxes(left, up, left.cross(up));
  }

  private static double scale(
      WorldPose rest, double hipsHeight, boolean standardised, Notes notes) {
    WorldPose skater = WorldPose.bound();
    double scale = 1;
    String reason = "as there is no limb to measure";
    if (rest.length(Bone.LEGS).isPresent()) {
      scale = skater.length(Bone.LEGS).orElseThrow() / rest.length(Bone.LEGS).orElseThrow();
      reason = "by the length of the legs";
    } else if (rest.length(Bone.ARMS).isPresent()) {
      scale = skater.length(Bone.ARMS).orElseThrow() / rest.length(Bone.ARMS).orElseThrow();
      reason = "by the length of the arms";
    } else if (!standardised && hipsHeight > HIGHEST_HIPS_IN_METRES) {
      scale = skater.position(Bone.HIPS).y() / hipsHeight;
      reason = "by the height of the hips";
    }
    notes.report("a unit", Text.number(scale, 4) + " m on the skater, " + reason);
    return scale;
  }

  /** How far the hips start out turned to the left, if that is worth undoing. */
  private static double heading(WorldPose rest, WorldPose first) {
    Vector3 left =
        first.rotation(Bone.HIPS).times(rest.rotation(Bone.HIPS).inverse()).apply(Vector3.X);
    double heading = StrictMath.atan2(-left.z(), left.x());
    boolean onItsSide = Math.abs(left.y()) > 0.9;
    return onItsSide || Math.abs(heading) < LEAST_TURN_UNDONE ? 0 : heading;
  }
}
