package dev.kickturn.authoring.internal.importing.matching;

import dev.kickturn.authoring.internal.importing.take.ExportedNames;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.formats.fas.SkaterRig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the skater's own joints in a file that has his skeleton. */
public final class OwnJoints {
  private static final Skeleton SKATER = SkaterRig.skeleton();

  private final List<String> names;
  private final Map<Integer, List<Integer>> children;
  private final Map<Integer, Integer> found = new TreeMap<>();
  private int guessed;

  private OwnJoints(Take take) {
    names = take.names().stream().map(JointNames::withoutNamespace).toList();
    children = take.children();
  }

  /** Empty unless it has every main joint, by its name and under its parent. */
  public static Optional<OwnJoints> of(Take take) {
    OwnJoints own = new OwnJoints(take);
    int placement = own.names.indexOf(SkaterRig.name(SkaterRig.PLACEMENT));
    if (placement < 0) {
      return Optional.empty();
    }
    if (take.parent(placement) != Skeleton.NO_PARENT
        && own.names.get(take.parent(placement)).equals(SkaterRig.name(0))) {
      own.found.put(0, take.parent(placement));
    }
    own.match(SkaterRig.PLACEMENT, placement);
    boolean whole =
        Bone.ALL.stream()
            .allMatch(
                bone ->
                    own.found.containsKey(bone.index())
                        && own.names.get(own.found.get(bone.index())).equals(bone.label()));
    return Optional.of(own).filter(any -> whole);
  }

  /** For each of the skater's joints that the file has, its place there. */
  public Map<Integer, Integer> found() {
    return Collections.unmodifiableMap(found);
  }

  /** How many had siblings just like them, and so were told apart only by their order. */
  public int guessed() {
    return guessed;
  }

  /** Most names are not public, so those joints go by the shape of what hangs on them. */
  private void match(int joint, int inFile) {
    found.put(joint, inFile);
    List<Integer> free = new ArrayList<>(bonesBelow(inFile));
    List<Integer> unnamed = new ArrayList<>();
    for (int child : skatersBelow(joint)) {
      Optional<Integer> named =
          free.stream().filter(it -> names.get(it).equals(SkaterRig.name(child))).findFirst();
      named.ifPresentOrElse(it -> take(child, it, free), () -> unnamed.add(child));
    }
    for (int child : unnamed) {
      String shape = shape(child, OwnJoints::skatersBelow);
      List<Integer> alike =
          free.stream().filter(it -> shape(it, this::bonesBelow).equals(shape)).toList();
      guessed += alike.size() > 1 ? 1 : 0;
      alike.stream().findFirst().ifPresent(it -> take(child, it, free));
    }
  }

  private void take(int joint, int inFile, List<Integer> free) {
    free.remove(Integer.valueOf(inFile));
    match(joint, inFile);
  }

  /** Without the board of an export, and the tips that Blender adds to an FBX file's bones. */
  private List<Integer> bonesBelow(int inFile) {
    return children.getOrDefault(inFile, List.of()).stream()
        .filter(it -> !names.get(it).equals(ExportedNames.BOARD))
        .filter(
            it ->
                children.containsKey(it)
                    || !(names.get(it).isEmpty() || names.get(it).endsWith("_end")))
        .toList();
  }

  private static List<Integer> skatersBelow(int joint) {
    return IntStream.range(joint, SKATER.joints())
        .filter(it -> SKATER.joint(it).parent() == joint)
        .boxed()
        .toList();
  }

  private static String shape(int joint, IntFunction<List<Integer>> below) {
    return below.apply(joint).stream()
        .map(child -> shape(child, below))
        .sorted()
        .collect(Collectors.joining("", "(", ")"));
  }
}
