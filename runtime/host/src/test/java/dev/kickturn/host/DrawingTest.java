package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.host.skater.Skater;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is written into the pose, over a skater of the test's own who stands still. */
class DrawingTest extends Bench {
  private static final Transform LIVE =
      new Transform(new Vector3(2, 2, 2), aboutY(30), new Vector3(0, 4, 0));

  private static final class Statue implements Skater {
    private final Pose pose = new Pose(395);

    Statue() {
      IntStream.range(2, 395).forEach(joint -> pose.set(joint, LIVE));
      pose.set(1, Transform.of(aboutY(90), new Vector3(10, 0, 0)));
    }

    @Override
    public void advanceTo(double seconds) {}

    @Override
    public SkaterState state() {
      return SkaterState.RIDING;
    }

    @Override
    public Vector3 velocity() {
      return Vector3.ZERO;
    }

    @Override
    public Optional<String> trick() {
      return Optional.empty();
    }

    @Override
    public Pose pose() {
      return pose;
    }

    @Override
    public Optional<Transform> board() {
      return Optional.of(Transform.of(Rotation.IDENTITY, new Vector3(10, -1, 0)));
    }
  }

  @Test
  void rotationAndPositionBlendButScaleStaysLive() {
    Transform joint = drawHalfway(quarterTurn(395)).pose().get(200);

    assertThat(joint.rotation().angleTo(aboutY(60))).isLessThan(1e-3);
    assertThat(joint.position()).isEqualTo(new Vector3(1, 2, 0));
    assertThat(joint.scale()).isEqualTo(LIVE.scale());
  }

  @Test
  void onlyJoints7To374AreWritten() {
    assertThat(written(drawHalfway(quarterTurn(395)))).isEqualTo(JointSet.range(7, 375));
  }

  @Test
  void jointsThatTheClipLacksKeepTheGamesValues() {
    assertThat(written(drawHalfway(quarterTurn(10)))).isEqualTo(JointSet.range(7, 10));
  }

  @Test
  void aRotationOnlyJointKeepsItsLivePosition() {
    Pose pose = drawHalfway(quarterTurn(10).withRotationOnly(JointSet.of(8))).pose();

    assertThat(pose.get(8).rotation().angleTo(aboutY(60))).isLessThan(1e-3);
    assertThat(pose.get(8).position()).isEqualTo(LIVE.position());
    assertThat(pose.get(9).position()).isEqualTo(new Vector3(1, 2, 0));
  }

  @Test
  void theBoardMovesTowardsTheClipsBoardPlacedByJoint1() {
    Transform board =
        drawHalfway(quarterTurn(8).withBoard(quarterTurn(1).body())).board().orElseThrow();

    // The placement's quarter turn takes the clip's (2, 0, 0) to (10, 0, -2), turned by 180.
    assertThat(board.position().minus(new Vector3(10, -0.5, -1)).length())
        .isCloseTo(0, within(1e-5));
    assertThat(Math.toDegrees(board.rotation().angleTo(Rotation.IDENTITY)))
        .isCloseTo(90, within(0.01));
  }

  @Test
  void aClipWithNoBoardLeavesTheBoardAlone() {
    assertThat(drawHalfway(quarterTurn(8)).board()).isEqualTo(new Statue().board());
  }

  /** The clip's last frame, at half weight. */
  private Host drawHalfway(FasContent clip) {
    clips.put("clip.fas", clip);
    try (Host host = new Host(new Statue())) {
      host.load(
          source(
              "a",
              game -> game.play("clip.fas", 1, 2, false, 0, false, false),
              "skater.animation"));
      assertThat(host.update(1, 1).drawn().orElseThrow().weight()).isEqualTo(0.5);
      return host;
    }
  }

  private static JointSet written(Host host) {
    Pose live = new Statue().pose();
    return JointSet.range(0, 395).filter(joint -> !host.pose().get(joint).equals(live.get(joint)));
  }
}
