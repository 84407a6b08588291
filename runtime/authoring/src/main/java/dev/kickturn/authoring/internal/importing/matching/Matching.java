package dev.kickturn.authoring.internal.importing.matching;

import dev.kickturn.authoring.internal.importing.matching.JointNames.Side;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the joint of a take that each bone of the skater follows. Limbs and the head go by name.
 * The spine, neck and collarbones go by their place between those, since no two tools agree on
 * their names or number.
 */
public final class Matching {
  private static final List<Bone> SPINE =
      List.of(Bone.SPINE, Bone.SPINE_1, Bone.SPINE_2, Bone.CHEST);

  private final Take take;
  private final JointNames names;
  private final Map<Bone, OptionalInt> given;
  private final Map<Bone, Integer> found = new EnumMap<>(Bone.class);

  /** Which of two joints of one name is meant, where a file has several skeletons. */
  private Comparator<Integer> preference;

  private Matching(Take take, JointMap map) {
    this.take = take;
    names = new JointNames(namesToRead(take));
    preference = nearestTo(take.hints().moved());
    given = map.resolve(take.names(), preference);
    given.forEach((bone, joint) -> joint.ifPresent(index -> found.put(bone, index)));
  }

  /** It always has the hips. */
  public static Map<Bone, Integer> of(Take take, JointMap map, Notes notes) {
    Matching matching = new Matching(take, map);
    matching.byName(Bone.HIPS, Side.MIDDLE, JointNames.HIPS);
    matching.joint(Bone.HIPS).ifPresent(hips -> matching.keepTo(hips, notes));
    // In a mirror image, the joints that are called left are on the right.
    boolean mirrored =
        matching
            .joint(Bone.HIPS)
            .filter(it -> take.restingPlaces().get(it).scale().x() < 0)
            .isPresent();
    matching.matchSide(mirrored ? Side.RIGHT : Side.LEFT, Bone.ARMS.get(0), Bone.LEGS.get(0));
    matching.matchSide(mirrored ? Side.LEFT : Side.RIGHT, Bone.ARMS.get(1), Bone.LEGS.get(1));
    matching.byName(Bone.HEAD, Side.MIDDLE, JointNames.HEAD);
    matching.byShapeIfNameless(notes);
    matching.fork(Bone.LEFT_THIGH, Bone.RIGHT_THIGH).ifPresent(j -> matching.offer(Bone.HIPS, j));
    if (!matching.found.containsKey(Bone.HIPS)) {
      throw notes.fault(
          "no joint could be taken for the hips. Name one in a joint map, like `Hips: pelvis`."
              + " The file has "
              + Notes.list(take.names())
              + ".");
    }
    matching.matchTrunk();
    matching.report(notes);
    return matching.found;
  }

  private static List<String> namesToRead(Take take) {
    List<String> own = take.names();
    return IntStream.range(0, own.size())
        .mapToObj(
            joint ->
                take.isHelper(joint)
                    ? ""
                    : take.hints().roles().getOrDefault(joint, own.get(joint)))
        .toList();
  }

  /** Those first that share the longest way from the root with one of these. */
  private Comparator<Integer> nearestTo(Set<Integer> joints) {
    Set<Integer> ways =
        joints.stream().flatMap(it -> take.pathTo(it).stream()).collect(Collectors.toSet());
    return Comparator.comparingLong(
        joint -> -take.pathTo(joint).stream().filter(ways::contains).count());
  }

  private void keepTo(int hips, Notes notes) {
    preference = nearestTo(Set.of(hips));
    String name = take.skeleton().joint(hips).name();
    if (take.hints().moved().stream()
        .anyMatch(it -> it != hips && take.skeleton().joint(it).name().equals(name))) {
      notes.warn(
          "it moves several skeletons, and only one was taken; export the one that you want alone");
    }
  }

  /** A map that names only the hips asks for just that. */
  private void byShapeIfNameless(Notes notes) {
    boolean onlyHips = given.keySet().equals(Set.of(Bone.HIPS));
    if (!onlyHips && Bone.LIMBS.stream().noneMatch(limb -> found.containsKey(limb.lower()))) {
      Map<Bone, Integer> shaped = BodyShape.of(take);
      shaped.forEach(this::offer);
      if (!shaped.isEmpty()) {
        notes.warn(
            "its joints have no known names, so they were matched by the skeleton's shape; look at the result");
      }
    }
  }

  /** The lower bone goes first: a "leg" is the shin unless something else is. */
  private void matchSide(Side side, Bone.Limb arm, Bone.Limb leg) {
    byName(arm.lower(), side, JointNames.FOREARM);
    byName(arm.upper(), side, JointNames.ARM);
    byName(arm.end(), side, JointNames.HAND);
    byName(leg.lower(), side, JointNames.SHIN);
    byName(leg.upper(), side, JointNames.THIGH);
    byName(leg.end(), side, JointNames.FOOT);
  }

  private void matchTrunk() {
    int hips = found.getOrDefault(Bone.HIPS, 0);
    Optional<Integer> chest =
        joint(Bone.CHEST).or(() -> fork(Bone.LEFT_ARM, Bone.RIGHT_ARM).map(this::belowNeck));
    if (chest.isEmpty()) {
      return;
    }
    spread(SPINE, between(hips, chest.get()));
    joint(Bone.HEAD)
        .ifPresent(
            head -> spread(List.of(Bone.NECK, Bone.NECK_1), between(chest.get(), parent(head))));
    for (Bone.Limb arm : Bone.ARMS) {
      joint(arm.upper())
          .map(this::collarbone)
          .filter(it -> !between(chest.get(), it).isEmpty() && !found.containsValue(it))
          .ifPresent(collarbone -> offer(arm.upper().parent().orElseThrow(), collarbone));
    }
  }

  /** The nearest joint above an arm's that is not in the very same place, if any is. */
  private int collarbone(int arm) {
    List<Transform> places = take.restingPlaces();
    int joint = parent(arm);
    while (joint != Skeleton.NO_PARENT
        && parent(joint) != Skeleton.NO_PARENT
        && places.get(joint).position().equals(places.get(arm).position())) {
      joint = parent(joint);
    }
    return joint;
  }

  /** 3ds Max hangs the arms on the neck. */
  private int belowNeck(int joint) {
    return names.is(joint, JointNames.NECK) && parent(joint) != Skeleton.NO_PARENT
        ? parent(joint)
        : joint;
  }

  /** Shares a chain out evenly, with its ends on the first and last bone. */
  private void spread(List<Bone> bones, List<Integer> chain) {
    for (int i = 0; i < bones.size() && !chain.isEmpty(); i++) {
      double share = (double) i / (bones.size() - 1);
      offer(bones.get(i), chain.get((int) Math.round(share * (chain.size() - 1))));
    }
  }

  /** The way down to {@code last}, from where it leaves the way to {@code start}. */
  private List<Integer> between(int start, int last) {
    List<Integer> path = new ArrayList<>(take.pathTo(last));
    path.removeAll(take.pathTo(start));
    path.removeIf(take::isHelper);
    return path;
  }

  /** The lowest joint that holds both. */
  private Optional<Integer> fork(Bone left, Bone right) {
    if (!found.containsKey(left) || !found.containsKey(right)) {
      return Optional.empty();
    }
    List<Integer> other = take.pathTo(found.get(right));
    return take.pathTo(found.get(left)).stream().filter(other::contains).reduce((a, b) -> b);
  }

  private void byName(Bone bone, Side side, List<String> words) {
    names
        .find(side, words, new HashSet<>(found.values()), preference)
        .ifPresent(joint -> offer(bone, joint));
  }

  private void offer(Bone bone, int joint) {
    if (!given.containsKey(bone)) {
      found.putIfAbsent(bone, joint);
    }
  }

  private Optional<Integer> joint(Bone bone) {
    return Optional.ofNullable(found.get(bone));
  }

  private int parent(int joint) {
    return take.parent(joint);
  }

  private void report(Notes notes) {
    List<String> all = take.names();
    found.forEach((bone, joint) -> notes.report(bone.label(), "<- " + Text.quote(all.get(joint))));
    List<Bone> missing = Bone.ALL.stream().filter(bone -> !found.containsKey(bone)).toList();
    if (!missing.isEmpty()) {
      notes.report("not matched", labels(missing));
    }
    Set<Integer> used = new HashSet<>(found.values());
    List<String> unused =
        IntStream.range(0, all.size())
            .filter(j -> !used.contains(j) && !take.isHelper(j))
            .mapToObj(all::get)
            .filter(it -> !it.isEmpty())
            .toList();
    if (!unused.isEmpty()) {
      notes.report("not used", Notes.list(unused));
    }
    List<Bone> limbs =
        Bone.LIMBS.stream()
            .flatMap(limb -> limb.bones().stream())
            .filter(bone -> missing.contains(bone) && !given.containsKey(bone))
            .toList();
    // A map that names the hips of a file with no limbs asks for just that.
    if (!limbs.isEmpty() && !(found.size() == 1 && given.containsKey(Bone.HIPS))) {
      notes.warn("no joint was found for " + labels(limbs) + "; name them in a joint map");
    }
  }

  private static String labels(List<Bone> bones) {
    return String.join(", ", bones.stream().map(Bone::label).toList());
  }
}
