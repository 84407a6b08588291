package dev.kickturn.authoring.internal.importing.matching;

import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the limbs of a skeleton whose names say nothing: two pairs of long branches that are alike.
 */
final class BodyShape {
  /** By how much of their length the two of a pair may differ. */
  private static final double ALIKE = 0.1;

  /** The shortest limb, as a share of the longest. */
  private static final double SHORTEST = 0.35;

  private static final int MOST_BRANCHES = 12;

  private final Take take;
  private final List<Vector3> places;
  private final Map<Integer, List<Integer>> children;

  /** For each joint, the length of the longest way down from it. */
  private final double[] reach;

  /** Each is the joints from the limb's first to its tip. */
  private record Pair(int fork, List<Integer> one, List<Integer> other, double length) {}

  private BodyShape(Take take) {
    this.take = take;
    places = take.restingPlaces().stream().map(Transform::position).toList();
    children = take.children();
    reach = new double[places.size()];
    for (int joint = reach.length - 1; joint >= 0; joint--) {
      for (int child : childrenOf(joint)) {
        reach[joint] = Math.max(reach[joint], distance(joint, child) + reach[child]);
      }
    }
  }

  /** Empty if it is no humanoid. */
  static Map<Bone, Integer> of(Take take) {
    return new BodyShape(take).match();
  }

  private Map<Bone, Integer> match() {
    List<Pair> pairs =
        children.keySet().stream()
            .filter(it -> it != Skeleton.NO_PARENT)
            .sorted()
            .flatMap(fork -> pairAt(fork).stream())
            .sorted(Comparator.comparingDouble(it -> -it.length()))
            .limit(2)
            .sorted(Comparator.comparingDouble(it -> take.pathTo(it.fork()).size()))
            .toList();
    Map<Bone, Integer> found = new EnumMap<>(Bone.class);
    if (pairs.size() < 2
        || Math.min(pairs.get(0).length(), pairs.get(1).length())
            < SHORTEST * Math.max(pairs.get(0).length(), pairs.get(1).length())) {
      return found;
    }
    Pair legs = pairs.get(0);
    Pair arms = pairs.get(1);
    Vector3 left = line(legs.fork(), arms.fork()).cross(ahead(legs));
    addPair(arms, Bone.ARMS, left, found);
    addPair(legs, Bone.LEGS, left, found);
    headAbove(arms).ifPresent(head -> found.put(Bone.HEAD, head));
    return found;
  }

  private Optional<Pair> pairAt(int fork) {
    List<List<Integer>> branches =
        childrenOf(fork).stream()
            .limit(MOST_BRANCHES)
            .map(this::wayDown)
            .filter(it -> it.size() >= 3)
            .toList();
    return branches.stream()
        .flatMap(
            one ->
                branches.stream()
                    .filter(
                        other ->
                            one.get(0) < other.get(0)
                                && one.size() == other.size()
                                && unlikeness(one, other) < ALIKE)
                    .map(other -> new Pair(fork, one, other, reach[one.get(0)])))
        .max(Comparator.comparingDouble(Pair::length));
  }

  /** Not a number for branches with no length. */
  private double unlikeness(List<Integer> one, List<Integer> other) {
    return IntStream.range(1, one.size())
            .mapToDouble(at -> Math.abs(span(one, at - 1) - span(other, at - 1)))
            .sum()
        / reach[one.get(0)];
  }

  private void addPair(Pair pair, List<Bone.Limb> limbs, Vector3 left, Map<Bone, Integer> found) {
    int upper = upperOf(pair.one());
    boolean oneIsLeft = line(pair.other().get(upper), pair.one().get(upper)).dot(left) > 0;
    for (int side = 0; side < 2; side++) {
      List<Integer> way = (side == 0) == oneIsLeft ? pair.one() : pair.other();
      for (int bone = 0; bone < 3; bone++) {
        found.put(limbs.get(side).bones().get(bone), way.get(upper + bone));
      }
    }
  }

  /** Where the two long bones of a limb start. */
  private int upperOf(List<Integer> way) {
    return IntStream.range(0, way.size() - 2)
        .boxed()
        .max(Comparator.comparingDouble(at -> span(way, at) * span(way, at + 1)))
        .orElseThrow();
  }

  /** The way that the toes point; without toes, the usual one. */
  private Vector3 ahead(Pair legs) {
    List<Integer> way = legs.one();
    int ankle = upperOf(way) + 2;
    Vector3 foot = line(way.get(ankle), way.get(way.size() - 1));
    Vector3 level =
        Directions.across(foot, Directions.unit(line(way.get(ankle), way.get(ankle - 2))));
    return level.length() > foot.length() / 4 ? level : Vector3.Z;
  }

  /** The joint that the eyes hang on; or else the second above the chest, after the neck. */
  private Optional<Integer> headAbove(Pair arms) {
    return childrenOf(arms.fork()).stream()
        .filter(it -> !arms.one().contains(it) && !arms.other().contains(it))
        .max(Comparator.comparingDouble(it -> distance(arms.fork(), it) + reach[it]))
        .map(this::wayDown)
        .map(
            neck ->
                neck.stream()
                    .filter(it -> childrenOf(it).size() > 1)
                    .findFirst()
                    .orElse(neck.get(Math.min(1, neck.size() - 1))));
  }

  private List<Integer> wayDown(int start) {
    List<Integer> way = new ArrayList<>(List.of(start));
    for (int joint = start; !childrenOf(joint).isEmpty(); way.add(joint)) {
      int from = joint;
      joint =
          Collections.max(
              childrenOf(from), Comparator.comparingDouble(it -> distance(from, it) + reach[it]));
    }
    return way;
  }

  private List<Integer> childrenOf(int joint) {
    return children.getOrDefault(joint, List.of());
  }

  private double span(List<Integer> way, int at) {
    return distance(way.get(at), way.get(at + 1));
  }

  private double distance(int from, int to) {
    return line(from, to).length();
  }

  private Vector3 line(int from, int to) {
    return places.get(to).minus(places.get(from));
  }
}
