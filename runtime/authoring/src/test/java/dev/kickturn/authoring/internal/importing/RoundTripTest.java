package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.authoring.internal.exporting.GlbExport;
import dev.kickturn.authoring.internal.importing.fbx.FbxConverter;
import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A clip that was exported is imported joint for joint. */
class RoundTripTest extends ImportTest {
  @Test
  void everyNumberOfAFullClipComesBack() throws IOException {
    FasContent clip =
        scrambled(SkaterRig.JOINTS).withBoard(scrambled(1).body()).withMarks(0.1, 0.45);

    FasContent back = thereAndBack(clip);

    assertSame(back.body(), clip.body());
    assertSame(back.board(), clip.board());
    assertThat(List.of(back.takeoff(), back.landing())).containsExactly(0.1f, 0.45f);
  }

  @Test
  void aClipOfTheHipsStaysOneWithNoBoardOrMarks() throws IOException {
    FasContent clip = scrambled(8);

    FasContent back = thereAndBack(clip);

    assertSame(back.body(), clip.body());
    assertThat(back.board()).isNull();
    assertThat(back.takeoff()).isNegative();
  }

  @Test
  void hisSkeletonFromAnotherToolIsNotRetargetedAndServesAsTheRig() throws IOException {
    FasContent clip = scrambled(SkaterRig.JOINTS);
    Path file = write("own.bvh", bvhOf(clip));

    Imported imported = read("own.bvh");

    assertThat(imported.report().toString()).contains("the skater's own; 395 joints");
    for (FasContent own :
        List.of(imported.clip(), Importer.readRig("own.bvh", file, FbxConverter.BUNDLED))) {
      for (int joint : new int[] {60, 200, 394}) {
        assertThat(
                own.body()
                    .sample(0, joint)
                    .position()
                    .minus(clip.body().sample(0, joint).position())
                    .length())
            .isLessThan(1e-4);
      }
    }
  }

  private FasContent thereAndBack(FasContent clip) throws IOException {
    Files.write(folder.resolve("a.glb"), GlbExport.write("a", clip));
    return read("a.glb").clip();
  }

  /** At uneven times, as a recording is. */
  private static FasContent scrambled(int joints) {
    Random random = new Random(joints);
    Supplier<Vector3> small =
        () ->
            new Vector3(random.nextDouble(), random.nextDouble(), random.nextDouble()).times(0.01);
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(joints);
    for (double time : new double[] {0, 0.02, 0.13, 0.5}) {
      for (int joint = 0; joint < joints; joint++) {
        Vector3 place =
            joint == SkaterRig.HIPS
                ? Vector3.ZERO
                : SkaterRig.skeleton().joint(joint).rest().position();
        pose.set(
            joint,
            new Transform(
                new Vector3(1, 1, 1).plus(small.get()),
                turn(Vector3.X, 90 * random.nextDouble())
                    .times(turn(Vector3.Y, 90 * random.nextDouble())),
                place.plus(small.get())));
      }
      motion.add(time, pose);
    }
    return FasContent.of(motion.build());
  }

  /**
   * The first frame's positions in centimetres, with other names for the joints that have no public
   * one.
   */
  private static String bvhOf(FasContent clip) {
    return "HIERARCHY\n"
        + bvhJoint(clip, 0)
        + "MOTION\nFrames: 1\nFrame Time: 0.1\n"
        + "0 ".repeat(SkaterRig.JOINTS);
  }

  private static String bvhJoint(FasContent clip, int joint) {
    Vector3 at = clip.body().sample(0, joint).position().times(100);
    String below =
        IntStream.range(0, SkaterRig.JOINTS)
            .filter(it -> SkaterRig.skeleton().joint(it).parent() == joint)
            .mapToObj(it -> bvhJoint(clip, it))
            .collect(Collectors.joining());
    String name =
        joint < 2 || Bone.ALL.stream().anyMatch(it -> it.index() == joint)
            ? SkaterRig.name(joint)
            : "other" + joint;
    return "%s %s {\nOFFSET %s %s %s\nCHANNELS 1 Xrotation\n%s}\n"
        .formatted(joint == 0 ? "ROOT" : "JOINT", name, at.x(), at.y(), at.z(), below);
  }

  private static void assertSame(Motion actual, Motion expected) {
    assertThat(List.of(actual.frames(), actual.joints()))
        .containsExactly(expected.frames(), expected.joints());
    for (int frame = 0; frame < expected.frames(); frame++) {
      assertThat(actual.time(frame)).isCloseTo(expected.time(frame), within(1e-6f));
      for (int joint = 0; joint < expected.joints(); joint++) {
        Transform one = actual.sample(expected.time(frame), joint);
        Transform other = expected.sample(expected.time(frame), joint);
        assertThat(
                List.of(
                    one.position().minus(other.position()),
                    one.scale().minus(other.scale()),
                    one.rotation().apply(Vector3.X).minus(other.rotation().apply(Vector3.X)),
                    one.rotation().apply(Vector3.Y).minus(other.rotation().apply(Vector3.Y))))
            .as("joint %s in frame %s", joint, frame)
            .allMatch(it -> it.length() < 1e-4);
      }
    }
  }
}
