package dev.kickturn.formats.fas;

import static dev.kickturn.formats.fas.FasBytes.header;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One clip of three joints, of which the middle one is still, in each layout. */
final class FasLayoutsTest {
  private static final FasContent BODY =
      FasContent.of(motion(pose(1, 2, 3), pose(4, 2, 6))).withMarks(0.25, 0.5);
  private static final FasContent BOARDED = BODY.withBoard(motion(pose(8), pose(9)));

  record Layout(FasVersion version, FasContent content, FasBytes bytes) {}

  static Stream<Layout> layouts() {
    return Stream.of(
        new Layout(FasVersion.FAS1, BODY, start("FAS1").floats(0, 0.5f).joints(1, 2, 3, 4, 2, 6)),
        new Layout(
            FasVersion.FAS2,
            BOARDED,
            start("FAS2").floats(0, 0.5f).joints(1, 2, 3, 4, 2, 6).joints(8, 9)),
        new Layout(
            FasVersion.FAS3,
            BODY,
            start("FAS3").bytes(0).floats(0, 0.5f).bytes(1, 0, 1).joints(2).joints(1, 3, 4, 6)),
        new Layout(
            FasVersion.FAS3,
            BOARDED,
            start("FAS3")
                .bytes(1)
                .floats(0, 0.5f)
                .bytes(1, 0, 1)
                .joints(2)
                .joints(1, 3, 8, 4, 6, 9)),
        new Layout(
            FasVersion.FAS3,
            BOARDED.withRotationOnly(JointSet.of(1, 2)),
            start("FAS3")
                .bytes(3)
                .floats(0, 0.5f)
                .bytes(0, 1, 1)
                .bytes(1, 0, 1)
                .joints(2)
                .joints(1, 3, 8, 4, 6, 9)));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void readsEachLayout(Layout layout) {
    FasFile file = FasFile.read("a.fas", layout.bytes().toArray());
    assertThat(file.header()).isEqualTo(new FasHeader(layout.version(), 3, 2, 0.25f, 0.5f));
    assertThat(file.duration()).isEqualTo(0.5f);
    assertThat(file.poseBytes()).isEqualTo(layout.content().board() == null ? 240 : 320);
    assertThat(file.decode()).usingRecursiveComparison().isEqualTo(layout.content());
    assertThat(file.decode().rotationOnly()).isEqualTo(layout.content().rotationOnly());
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void writesEachLayout(Layout layout) {
    assertThat(FasWriter.write(layout.content(), layout.version()))
        .isEqualTo(layout.bytes().toArray());
  }

  @Test
  void aJointIsScaleThenRotationThenPosition() {
    byte[] file =
        header("FAS1", 1, 1).floats(0).floats(2, 3, 4, 0.125f, 0.25f, 0.5f, 1, 5, 6, 7).toArray();
    FasContent content = FasFile.read("a.fas", file).decode();
    assertThat(content.body().sample(0, 0))
        .isEqualTo(
            new Transform(
                new Vector3(2, 3, 4), new Rotation(0.125, 0.25, 0.5, 1), new Vector3(5, 6, 7)));
    assertThat(FasWriter.write(content, FasVersion.FAS1)).isEqualTo(file);
  }

  @Test
  void twoFramesOfTheWholeSkeletonAtRestTake16224Bytes() {
    assertThat(FasWriter.write(FasContent.of(motion(new Pose(395), new Pose(395)))))
        .hasSize(16_224);
  }

  @Test
  void theSmallestChangeMakesAJointMove() {
    assertThat(FasWriter.write(FasContent.of(motion(pose(1), pose(Math.nextUp(1f))))))
        .isEqualTo(
            header("FAS3", 1, 2)
                .bytes(0)
                .floats(0, 0.5f)
                .bytes(1)
                .joints(1, Math.nextUp(1f))
                .toArray());
  }

  @Test
  void theWriterNeverDropsABoardOrAMask() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FasWriter.write(BOARDED, FasVersion.FAS1))
        .withMessage("FAS1 cannot hold a board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FasWriter.write(BODY, FasVersion.FAS2))
        .withMessage("FAS2 needs a board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FasWriter.write(BODY.withRotationOnly(JointSet.of(0)), FasVersion.FAS1))
        .withMessageContaining("mask");
  }

  @Test
  void aBoardIsOneJointAtTheBodysTimes() {
    Motion late = Motion.builder().add(0, pose(0)).add(1, pose(0)).build();
    assertThatIllegalArgumentException().isThrownBy(() -> BODY.withBoard(late));
    assertThatIllegalArgumentException().isThrownBy(() -> BODY.withBoard(BODY.body()));
  }

  private static FasBytes start(String magic) {
    return header(magic, 3, 2, 0.25f, 0.5f);
  }

  private static Motion motion(Pose first, Pose second) {
    return Motion.builder().add(0, first).add(0.5, second).build();
  }

  private static Pose pose(double... xs) {
    Pose pose = new Pose(xs.length);
    for (int joint = 0; joint < xs.length; joint++) {
      pose.set(joint, Transform.of(Rotation.IDENTITY, new Vector3(xs[joint], 0, 0)));
    }
    return pose;
  }
}
