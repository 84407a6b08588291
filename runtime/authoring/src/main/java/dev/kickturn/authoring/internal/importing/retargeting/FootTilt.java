package dev.kickturn.authoring.internal.importing.retargeting;

import static dev.kickturn.authoring.internal.importing.take.Directions.unit;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds feet that never stand flat, as happens if those of the take's rest pose are not flat. */
final class FootTilt {
  /** Seconds, summed over both feet. Less than this may be a hop on the toes. */
  private static final double LEAST_STANDING = 1;

  /** If a shin leans more than this, he kneels or lies. */
  private static final double UPRIGHT = Math.cos(Math.toRadians(30));

  private FootTilt() {}

  /** The degrees from level that a sole keeps while he stands on it; 0 if he hardly stands. */
  static double of(List<WorldPose> skater, Contacts contacts, double step) {
    WorldPose bound = WorldPose.bound();
    List<Double> tilts = new ArrayList<>();
    for (int span = 0; span + 1 < skater.size(); span++) {
      WorldPose pose = skater.get(span);
      for (Bone.Limb leg : Bone.LEGS) {
        Bone foot = leg.end();
        if (contacts.isPlanted(foot, span) && unit(pose.line(foot, leg.lower())).y() > UPRIGHT) {
          Rotation turn = pose.rotation(foot).times(bound.rotation(foot).inverse());
          tilts.add(Math.toDegrees(StrictMath.acos(Math.min(1, turn.apply(Vector3.Y).y()))));
        }
      }
    }
    Collections.sort(tilts);
    // The lower quartile, since a heel that lifts only adds to it.
    return tilts.size() * step < LEAST_STANDING ? 0 : tilts.get(tilts.size() / 4);
  }
}
