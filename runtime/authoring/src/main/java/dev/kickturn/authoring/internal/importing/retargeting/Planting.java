package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Keeps the skater's feet where the take's are while they are down, although his legs have other
 * proportions. His hips give way to what both feet ask, and each leg swings a little for the rest.
 *
 * @param shifts what to add to the place of the hips in each frame
 */
record Planting(List<WorldPose> poses, List<Vector3> shifts) {
  private static final double WIDEST_SWING = Math.toRadians(4);

  /** In metres: about what that swing can make good. */
  private static final double MOST_OWED = 0.06;

  /** Seconds in which a lifted leg gives up most of its swing. */
  private static final double EASING = 0.1;

  /** Metres a second at which the hips go back to their own way, so that a loop closes. */
  private static final double CREEP = 0.01;

  /** The skater's poses have their hips at the origin. The step is in seconds. */
  static Planting of(
      List<WorldPose> source, List<WorldPose> skater, Contacts contacts, double step) {
    List<WorldPose> poses = new ArrayList<>(skater.subList(0, 1));
    List<Vector3> shifts = new ArrayList<>(List.of(Vector3.ZERO));
    Map<Bone.Limb, Vector3> owed = new HashMap<>();
    for (int span = 0; span + 1 < source.size(); span++) {
      Map<Bone.Limb, Vector3> slips = new LinkedHashMap<>();
      Vector3 asked = Vector3.ZERO;
      double weights = 0;
      for (Bone.Limb leg : Bone.LEGS) {
        if (contacts.isDown(leg.end(), span)) {
          Vector3 slip = slip(source, skater, leg, span);
          slips.put(leg, slip);
          // A foot that skims the ground must not drag the planted one along.
          double weight = contacts.firmness(leg.end(), span);
          asked = asked.plus(slip.times(weight));
          weights += weight;
        }
      }
      Vector3 common = weights == 0 ? asked : asked.times(1 / weights);
      shifts.add(shifts.get(span).minus(common));
      WorldPose pose = skater.get(span + 1);
      for (Bone.Limb leg : Bone.LEGS) {
        Vector3 before = owed.getOrDefault(leg, Vector3.ZERO);
        Vector3 slip = slips.get(leg);
        Vector3 now =
            slip == null
                ? before.times(StrictMath.exp(-step / EASING))
                : atMost(before.plus(slip).minus(common), MOST_OWED);
        owed.put(leg, now);
        pose = pose.swung(leg, swing(pose.line(leg.upper(), leg.end()), now));
      }
      poses.add(pose);
    }
    int last = shifts.size() - 1;
    Vector3 drift = atMost(shifts.get(last), CREEP * step * last);
    return new Planting(
        poses,
        IntStream.rangeClosed(0, last)
            .mapToObj(at -> shifts.get(at).minus(drift.times((double) at / Math.max(1, last))))
            .toList());
  }

  /** The metres a second by which a planted foot still strays from the take's, on average. */
  double sliding(List<WorldPose> source, Contacts contacts, double step) {
    double strayed = 0;
    double seconds = 0;
    for (int span = 0; span + 1 < source.size(); span++) {
      Vector3 shift = shifts.get(span + 1).minus(shifts.get(span));
      for (Bone.Limb leg : Bone.LEGS) {
        if (!contacts.isDown(leg.end(), span)) {
          continue;
        }
        double firmness = contacts.firmness(leg.end(), span);
        strayed += firmness * slip(source, poses, leg, span).plus(shift).length();
        seconds += firmness * step;
      }
    }
    return seconds == 0 ? 0 : strayed / seconds;
  }

  private static Vector3 slip(
      List<WorldPose> source, List<WorldPose> skater, Bone.Limb leg, int span) {
    return miss(source, skater, leg, span + 1).minus(miss(source, skater, leg, span));
  }

  /** Along the ground, from the take's ankle to the skater's. */
  private static Vector3 miss(
      List<WorldPose> source, List<WorldPose> skater, Bone.Limb leg, int frame) {
    return Directions.across(
        skater.get(frame).position(leg.end()).minus(source.get(frame).line(Bone.HIPS, leg.end())),
        Vector3.Y);
  }

  /** The turn of a leg that takes its ankle back by so much along the ground. */
  private static Rotation swing(Vector3 leg, Vector3 owed) {
    Vector3 level = Directions.across(leg, Vector3.Y).minus(owed);
    double drop = Math.sqrt(Math.max(0, leg.dot(leg) - level.dot(level)));
    Rotation whole =
        Directions.swing(leg, level.plus(Vector3.Y.times(Math.copySign(drop, leg.y()))));
    return Rotation.IDENTITY.towards(
        whole, Math.min(1, WIDEST_SWING / whole.angleTo(Rotation.IDENTITY)));
  }

  private static Vector3 atMost(Vector3 way, double length) {
    return way.length() > length ? way.times(length / way.length()) : way;
  }
}
