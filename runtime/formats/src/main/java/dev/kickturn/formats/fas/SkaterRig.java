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
import java.util.List;
import java.util.Objects;

/**
 * The skater's skeleton, in metres with Y up. Every joint has its real parent, but the rest
 * transforms of only the 24 main joints are public knowledge. Each of the others has an identity
 * transform here, so the fingers and the face have no shape.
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

  private static final List<Row> ROWS = readRows();
  private static final Skeleton SKELETON = new Skeleton(ROWS.stream().map(Row::joint).toList());

  private record Row(Skeleton.Joint joint, int mirror, boolean main) {}

  private SkaterRig() {}

  /** All 395 joints, at rest in the bind pose: standing on y = 0, facing +Z, his left at +X. */
  public static Skeleton skeleton() {
    return SKELETON;
  }

  /** The main joints below the hips. Each lies at the end of a bone of known length. */
  public static JointSet mainBones() {
    return BODY.filter(joint -> joint != HIPS && ROWS.get(joint).main());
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
            .filter(joint -> joint < pose.joints() && !ROWS.get(joint).main());
    return !unknown.isEmpty()
        && unknown.stream().allMatch(joint -> pose.get(joint).position().length() < NO_LENGTH);
  }

  /** A main joint's name, such as {@code RightLeg}; for any other, {@code Joint11}. */
  public static String name(int joint) {
    return joint < JOINTS ? SKELETON.joint(joint).name() : unnamed(joint);
  }

  /**
   * The joint's partner on the other side, such as {@code LeftHand} for {@code RightHand}. A joint
   * that has none is its own partner. The parents of two partners are partners too.
   *
   * @throws IndexOutOfBoundsException unless the joint is from 0 to 394
   */
  public static int mirrorOf(int joint) {
    return ROWS.get(joint).mirror();
  }

  private static String unnamed(int joint) {
    return "Joint" + joint;
  }

  private static List<Row> readRows() {
    try (InputStream in = SkaterRig.class.getResourceAsStream("joints.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> parseRow(line.split(" +", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Row parseRow(String[] cells) {
    boolean main = cells.length > 3;
    String name = main ? cells[3] : unnamed(Integer.parseInt(cells[0]));
    Transform rest = main ? parseRest(cells) : Transform.IDENTITY;
    return new Row(
        new Skeleton.Joint(name, Integer.parseInt(cells[1]), rest),
        Integer.parseInt(cells[2]),
        main);
  }

  private static Transform parseRest(String[] cells) {
    double[] n = Arrays.stream(cells).skip(4).mapToDouble(Double::parseDouble).toArray();
    return Transform.of(
        new Rotation(n[3], n[4], n[5], n[6]).normalised(), new Vector3(n[0], n[1], n[2]));
  }
}
