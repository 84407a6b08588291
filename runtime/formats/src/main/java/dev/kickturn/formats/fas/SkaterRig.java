package dev.kickturn.formats.fas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The skater's skeleton, in metres with Y up. Only its 24 main joints are public knowledge. Each of
 * the others sits here with an identity transform on the first joint of its limb, so this skeleton
 * has the real one's numbering but not its fingers or face.
 */
public final class SkaterRig {
  public static final int JOINTS = 395;

  /** The joint that places the skater in the world. */
  public static final int PLACEMENT = 1;

  public static final int HIPS = 7;

  /** The hips and everything below them: all that a clip can write. */
  public static final JointSet BODY = JointSet.range(HIPS, 375);

  /**
   * The hips of a standing skater in the running game. They differ from the bind pose's, because
   * the placement joint is then at hip height and he faces its +X.
   */
  public static final Transform LIVE_HIPS =
      Transform.of(
          new Rotation(0.686, 0.726, 0.015, 0.048).normalised(), new Vector3(0.010, -0.031, 0.018));

  /** The board under a rider, in the placement joint's frame: along its X, below his ankles. */
  public static final Transform RIDDEN_BOARD =
      Transform.of(Rotation.about(Vector3.Y, Math.PI / 2), new Vector3(0, -0.964, 0));

  /** A bone shorter than this many metres has collapsed. */
  static final double NO_LENGTH = 1e-4;

  /** For each run of joints, by its first index, the joint that its unknown ones sit on. */
  private static final NavigableMap<Integer, Integer> ANCHORS =
      new TreeMap<>(
          Map.of(
              0, PLACEMENT, 8, 8, 46, 46, 101, 101, 275, 275, 330, 45, 341, 341, 375, PLACEMENT));

  private static final Map<Integer, Skeleton.Joint> MAIN_JOINTS = readMainJoints();

  private SkaterRig() {}

  /** All 395 joints, at rest in the bind pose: standing on y = 0, facing +Z, his left at +X. */
  public static Skeleton skeleton() {
    return Whole.SKELETON;
  }

  /** The main joints below the hips. Each lies at the end of a bone of known length. */
  public static JointSet mainBones() {
    return BODY.filter(joint -> joint != HIPS && MAIN_JOINTS.containsKey(joint));
  }

  /**
   * Whether a clip overwrites joints that are not public, and gives them no more than this skeleton
   * does: no place of their own. It then suits only the simulator, and would deform the real
   * skater.
   */
  public static boolean isMadeUp(FasContent clip) {
    Pose first = new Pose(clip.body().joints());
    clip.body().frame(0, first);
    return isMadeUp(first, clip.rotationOnly());
  }

  static boolean isMadeUp(Pose pose, JointSet rotationOnly) {
    JointSet unknown =
        BODY.without(rotationOnly)
            .filter(joint -> joint < pose.joints() && !MAIN_JOINTS.containsKey(joint));
    return !unknown.isEmpty()
        && unknown.stream().allMatch(joint -> pose.get(joint).position().length() < NO_LENGTH);
  }

  /** A main joint's name, such as {@code RightLeg}; for any other, {@code Joint11}. */
  public static String name(int joint) {
    return joint(joint).name();
  }

  private static Skeleton.Joint joint(int index) {
    Skeleton.Joint main = MAIN_JOINTS.get(index);
    if (main != null) {
      return main;
    }
    int anchor = Objects.requireNonNull(ANCHORS.floorEntry(index)).getValue();
    return new Skeleton.Joint("Joint" + index, anchor, Transform.IDENTITY);
  }

  private static Map<Integer, Skeleton.Joint> readMainJoints() {
    try (InputStream in = SkaterRig.class.getResourceAsStream("main-joints.txt")) {
      Map<Integer, Skeleton.Joint> joints = new HashMap<>();
      new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split(" +", -1))
          .forEach(cells -> joints.put(Integer.valueOf(cells[0]), parseJoint(cells)));
      return joints;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Skeleton.Joint parseJoint(String[] cells) {
    double[] n = Arrays.stream(cells).skip(3).mapToDouble(Double::parseDouble).toArray();
    Rotation rotation = new Rotation(n[3], n[4], n[5], n[6]).normalised();
    return new Skeleton.Joint(
        cells[1],
        Integer.parseInt(cells[2]),
        Transform.of(rotation, new Vector3(n[0], n[1], n[2])));
  }

  /** Built on first use, since a compile needs only the main joints. */
  private static final class Whole {
    static final Skeleton SKELETON =
        new Skeleton(IntStream.range(0, JOINTS).mapToObj(SkaterRig::joint).toList());
  }
}
