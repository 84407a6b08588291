package dev.kickturn.authoring.internal.importing.take;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What some formats tell beside the motion.
 *
 * @param keyTimes those of the joint with the most keys
 * @param start the seconds before which nothing has a key
 * @param moved the joints that the animation changes
 * @param roles for a joint, the part of the body that the file says it is
 * @param restMayBePosed whether the rest pose is only how the nodes stood when the file was written
 */
public record Hints(
    List<Double> keyTimes,
    double start,
    Set<Integer> moved,
    Map<Integer, String> roles,
    boolean restMayBePosed) {
  public static final Hints NONE = new Hints(List.of(), 0, Set.of(), Map.of(), false);
}
