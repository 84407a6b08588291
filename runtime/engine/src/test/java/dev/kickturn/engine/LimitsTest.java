package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.atX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest extends MixerBench {
  @ParameterizedTest
  @ValueSource(doubles = {1e20, Double.MAX_VALUE, -Double.MAX_VALUE})
  void aStepAnnouncesAThousandLapsAtMost(double speed) {
    Track track = mixer.load(slide(1).withEnding(Ending.LOOP));
    track.play(0, 1, speed);

    mixer.step(10);

    assertThat(events).hasSize(1000).containsOnly("looped");
    assertThat(track.time()).isBetween(0.0, 1.0);
  }

  @Test
  void lapsThatAreNotAnnouncedStillMoveTheTrack() {
    Track track = play(slide(1).withEnding(Ending.LOOP));

    mixer.step(5000.25);

    assertClose(track.time(), 0.25);
  }

  @Test
  void aReplicaFollowsASendersFirst256Tracks() {
    Asset asset = slide(1);
    List<TrackState> flood =
        LongStream.range(0, 100_000)
            .mapToObj(
                id ->
                    new TrackState(
                        id, "slide", true, 0, 1, 1, 1, 0, Priority.IDLE, Ending.LOOP, Mask.ALL))
            .toList();

    new Replica(mixer, name -> asset, Set.of("owner")).follow("owner", flood);

    assertThat(mixer.tracks()).hasSize(256);
  }

  @Test
  void aSkeletonMayBeOneChainOfAllItsJoints() {
    Skeleton chain =
        new Skeleton(
            IntStream.range(0, 65_536)
                .mapToObj(index -> new Skeleton.Joint("link", index - 1, atX(1)))
                .toList());

    assertNear(chain.world(chain.restPose(), 65_535).position(), 65_536, 0, 0);
    assertThat(chain.subtree(1)).isEqualTo(JointSet.range(1, 65_536));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 65_537, Integer.MAX_VALUE})
  void anImpossibleNumberOfJointsIsRefusedBeforeAnythingIsAllocated(int joints) {
    assertThat(
            List.<Runnable>of(
                () -> new Pose(joints),
                () -> new Blender(joints),
                () -> Rig.flat(joints),
                () -> JointSet.of(joints),
                () -> JointSet.range(Math.min(0, joints), joints)))
        .allSatisfy(
            call ->
                assertThatIllegalArgumentException()
                    .isThrownBy(call::run)
                    .withMessageEndingWith("not " + joints));
  }

  @Test
  void aBlenderSaysThatItIsTooSmall() {
    Pose pose = new Pose(2);
    Motion motion = Motion.builder().add(0, pose).add(1, pose).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> motion.sample(0.5, pose, new Blender(1)))
        .withMessage("This blender was made for 1 joints, not 2");
  }

  @Test
  void aFlipbookMustComeToAnEnd() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Flipbook(1e-60, 1))
        .withMessageContaining("duration");
  }
}
