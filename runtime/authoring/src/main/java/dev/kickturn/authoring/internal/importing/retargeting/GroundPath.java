package dev.kickturn.authoring.internal.importing.retargeting;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The way of the hips along the ground, from their first place. The game moves the skater itself,
 * so travel is taken out; but only while no foot is planted, since that would make it slide.
 *
 * @param onTreadmill whether travel had to be taken out under planted feet too
 */
record GroundPath(List<Vector3> places, boolean onTreadmill) {
  /** Metres that the hips may stray where that is not by steps: enough to shift his weight. */
  private static final double WIDEST_SWAY = 0.3;

  /** Metres that his steps may take him away, and that a walk covers at least. */
  private static final double FARTHEST = 1.5;

  private static final double SHORTEST_WALK = 0.2;

  /** A walk's first and last part each cover this share of what an even pace would. */
  private static final double UNDER_WAY = 0.4;

  private static final int PARTS = 8;

  static GroundPath of(List<WorldPose> frames, Contacts contacts, Travel travel) {
    Vector3 start = frames.get(0).position(Bone.HIPS);
    List<Vector3> whole =
        frames.stream()
            .map(it -> Directions.across(it.position(Bone.HIPS).minus(start), Vector3.Y))
            .toList();
    if (travel == Travel.KEEP) {
      return new GroundPath(whole, false);
    }
    List<Vector3> stepped = withoutGlides(whole, contacts::isPlanted);
    if (travel == Travel.AUTO && !isWalk(whole) && farthest(stepped) <= FARTHEST) {
      return new GroundPath(stepped, false);
    }
    boolean hasSteps = IntStream.range(0, frames.size() - 1).anyMatch(contacts::isPlanted);
    return new GroundPath(withoutGlides(whole, span -> false), hasSteps);
  }

  private static List<Vector3> withoutGlides(List<Vector3> path, IntPredicate planted) {
    List<Vector3> glided = new ArrayList<>(List.of(Vector3.ZERO));
    int[] gliding = new int[path.size()];
    for (int span = 0; span + 1 < path.size(); span++) {
      boolean glides = !planted.test(span);
      glided.add(
          glided.get(span).plus(glides ? path.get(span + 1).minus(path.get(span)) : Vector3.ZERO));
      gliding[span + 1] = gliding[span] + (glides ? 1 : 0);
    }
    int last = path.size() - 1;
    Vector3 total = glided.get(last);
    // No more than brings him back to his start, so that a loop stays closed.
    Vector3 cancelled =
        total.length() == 0
            ? total
            : total.times(Math.max(0, Math.min(1, path.get(last).dot(total) / total.dot(total))));
    List<Vector3> sway =
        IntStream.rangeClosed(0, last)
            .mapToObj(
                at ->
                    glided
                        .get(at)
                        .minus(cancelled.times((double) gliding[at] / Math.max(1, gliding[last]))))
            .toList();
    double share = Math.min(1, WIDEST_SWAY / farthest(sway));
    return IntStream.rangeClosed(0, last)
        .mapToObj(at -> path.get(at).minus(glided.get(at)).plus(sway.get(at).times(share)))
        .toList();
  }

  private static boolean isWalk(List<Vector3> path) {
    int last = path.size() - 1;
    int part = Math.max(1, last / PARTS);
    Vector3 whole = path.get(last);
    return whole.length() > SHORTEST_WALK
        && Stream.of(path.get(part), whole.minus(path.get(last - part)))
            .allMatch(it -> it.dot(whole) > UNDER_WAY * whole.dot(whole) * part / last);
  }

  private static double farthest(List<Vector3> path) {
    return path.stream().mapToDouble(Vector3::length).max().orElse(0);
  }
}
