package dev.kickturn.host.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Joint;
import dev.kickturn.Outcome;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.internal.layers.BindPose;
import dev.kickturn.internal.layers.MainJoints;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Posture;
import dev.kickturn.layers.Priority;
import dev.kickturn.layers.Track;
import dev.kickturn.posing.JointChange;
import dev.kickturn.posing.Posing_Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimatorBlendTest extends LayerBench {
  /** The mixer's worked examples, with degrees for its positions. */
  @ParameterizedTest
  @CsvSource({
    "ACTION 1 10; ACTION 1 20,                                   15",
    "ACTION 3 10; ACTION 1 20,                                   12.5",
    "ACTION 0.25 10; ACTION 0.25 20,                             7.5",
    "IDLE 1 10; CORE 1 100,                                      10",
    "ACTION 0.25 10; IDLE 1 100,                                 77.5",
    "IDLE 0.25 100; ACTION 0.5 10,                               30",
    "ACTION 0.5 10; MOVEMENT 0.4 20; MOVEMENT 0.4 40; IDLE 1 100, 20",
    "ACTION 0.25 90,                                             22.5",
  })
  void tracksOfOneKindShareAJointAsInTheMixer(String tracks, double degrees) {
    List<String[]> given = Stream.of(tracks.split("; ")).map(track -> track.split(" ")).toList();
    List<Layer> added =
        given.stream().map(it -> holding(true, Double.parseDouble(it[2]), HAND)).toList();
    List<Layer> placed =
        given.stream().map(it -> holding(false, Double.parseDouble(it[2]), HAND)).toList();
    load();

    for (List<Layer> layers : List.of(added, placed)) {
      animator.stopAll(0);
      for (int i = 0; i < given.size(); i++) {
        cut(layers.get(i))
            .priority(Priority.valueOf(given.get(i)[0]))
            .weight(Double.parseDouble(given.get(i)[1]));
      }
      tick(0.01);
      assertNextDrawn(HAND, degrees);
    }
  }

  @Test
  void anAdditiveTrackGoesOnTopOfAnOverrideUnlessThatHasAHigherPriority() {
    Layer add = holding(true, 10, HAND);
    Layer place = holding(false, 40, HAND);
    load();
    cut(add);
    Track override = cut(place);
    tick(0.01);
    assertNextDrawn(HAND, 50);

    override.priority(Priority.ACTION_2).weight(0.75);
    tick(0.01);
    assertNextDrawn(HAND, 30 + 2.5);
  }

  @Test
  void aCommonFadeIsTheCallsWeightAndReadsNothing() {
    Layer both = holding(false, 40, HAND, LEFT_HAND);
    stubs().answer("skater.read_pose", null);
    load();
    cut(both).weight(0.25);
    tick(0.01);

    assertNextDrawn(HAND, 10);
    assertDrawn(LEFT_HAND, 10);
    assertThat(stubs().calls("skater.read_pose")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"true, 0.6, 24", "true, 0.2, 8", "false, 0.6, 32", "false, 0.2, 0"})
  void unlikeWeightsAreExactWithReadPoseAndOtherwiseTheLargestOrNothing(
      boolean canRead, double weight, double degrees) {
    Layer right = holding(false, 40, HAND);
    Layer left = holding(false, 40, LEFT_HAND);
    Layer more = holding(true, 15, HAND, 48);
    if (!canRead) {
      stubs().remove("skater.read_pose");
    }
    load();
    cut(right).weight(0.8);
    cut(left).weight(weight);
    cut(more);
    tick(0.01);

    assertNextDrawn(LEFT_HAND, degrees);
    assertDrawn(HAND, 32 + 15);
    assertDrawn(48, 15);
  }

  @Test
  void aMaskTakesAJointWithAllBelowItAndMirroringSwapsSides() {
    Layer both = holding(true, 20, HAND, LEFT_HAND);
    Layer right = holding(true, 20, HAND);
    load();
    Track masked = cut(both).mask(Joint.LEFT_SHOULDER);
    tick(0.01);
    assertNextDrawn(HAND, 0);
    assertDrawn(LEFT_HAND, 20);

    masked.stop(0);
    cut(right).mirror(true);
    tick(0.01);
    assertNextDrawn(HAND, 0);
    assertDrawn(LEFT_HAND, -20);
  }

  @Test
  void thereIsOneCallATickWithRotationsByJointNumberAndThenOneToLetGo() {
    Layer layer = holding(true, 0, HAND);
    stubs().answer("skater.pose", Outcome.done());
    load();
    tick(0.5);
    Track track = cut(layer);
    tick(0.02);
    track.stop(0);
    tick(0.5);

    List<Object> pose = List.of(Map.of(49.0, Map.of("rotation", List.of(0.0, 0.0, 0.0, 1.0))), 1.0);
    assertThat(stubs().calls("skater.pose")).containsExactly(pose, pose, List.of());
  }

  @Test
  void itWaitsWhileAnotherPluginPoses() {
    Layer layer = holding(true, 20, HAND);
    load();
    new Posing_Binding(plugin("b").link()).pose(Map.of(Joint.HEAD, JointChange.NONE), 1);
    cut(layer);
    tick(0.2);
    assertDrawn(HAND, 0);

    tick(0.2);
    assertDrawn(HAND, 20);
    assertThat(log()).containsExactly("The layers wait: T-b poses the skater");
  }

  @ParameterizedTest
  @CsvSource({"skater.pose, 0", "place, 10"})
  void whatABuildLacksIsSaidOnceAndTheTracksRunOn(String lacking, double degrees) {
    Layer add = holding(true, 10, HAND);
    Layer place = layer(false, 0.1, 40, 40, new int[] {HAND}, -1, -1);
    stubs().remove(lacking);
    load();
    List<String> ended = new ArrayList<>();
    cut(add);
    cut(place).onEnd(() -> cut(place).onEnd(() -> ended.add("twice")));
    tick(0.05);
    assertDrawn(HAND, degrees);

    tick(1);
    assertThat(ended).hasSize(1);
    assertThat(log()).singleElement().asString().contains(lacking);
  }

  @Test
  void aPostureTurnsAboutTheBodysAxesAndSharesAsAnyTrack() {
    load();
    Posture posture = animator.posture();
    posture.turn(Joint.RIGHT_HAND, Quaternion.pitch(60)).fadeIn(0).weight(0.5);
    tick(0.02);

    Pose bind = SkaterRig.skeleton().restPose();
    Rotation before = SkaterRig.skeleton().world(bind, HAND).rotation();
    bind.set(HAND, simulation.host().pose().get(HAND));
    Rotation turn = SkaterRig.skeleton().world(bind, HAND).rotation().times(before.inverse());
    assertThat(turn.angleTo(Rotation.about(Vector3.X, Math.toRadians(30)))).isLessThan(1e-3);
    posture.release(Joint.RIGHT_HAND);
    tick(0.02);
    assertThat(last.posed()).isEmpty();
    assertThatThrownBy(() -> posture.turn(new Joint(50), Quaternion.IDENTITY))
        .hasMessageContaining("joint 50");
  }

  @Test
  void heLooksAtAPoint() {
    simulation.skater().setSpeed(0);
    load();
    Posture gaze = animator.posture();
    Vector3 point = new Vector3(30, 8, -20);
    game.onTick(millis -> gaze.lookAt(new Vector(point.x(), point.y(), point.z())));
    tick(0.5);

    Transform head = SkaterRig.skeleton().world(simulation.host().pose(), 103);
    Rotation atRest = SkaterRig.skeleton().world(SkaterRig.skeleton().restPose(), 103).rotation();
    Vector3 nose = head.rotation().times(atRest.inverse()).apply(Vector3.Z);
    Vector3 way = point.minus(head.position());
    assertThat(Math.toDegrees(Math.acos(nose.dot(way) / way.length()))).isLessThan(1);
  }

  @Test
  void theApisOwnFactsAreThoseOfTheRigAndTheMixer() throws Exception {
    for (int joint : LayerContent.MAIN_JOINTS.stream().toArray()) {
      Quaternion rest = BindPose.local(joint);
      String constant =
          SkaterRig.name(joint).replaceAll("(?<=.)([A-Z])", "_$1").toUpperCase(Locale.ROOT);
      assertThat(Joint.class.getField(constant).get(null)).isEqualTo(new Joint(joint));
      assertThat(new Rotation(rest.x(), rest.y(), rest.z(), rest.w()).angleTo(rest(joint)))
          .isLessThan(1e-6);
      assertThat(MainJoints.partnerOf(joint)).isEqualTo(SkaterRig.mirrorOf(joint));
      if (joint != SkaterRig.HIPS) {
        assertThat(MainJoints.parentOf(joint))
            .isEqualTo(SkaterRig.skeleton().joint(joint).parent());
      }
    }
    assertThat(List.of(Priority.values()))
        .hasToString(List.of(dev.kickturn.engine.Priority.values()).toString());
  }

  private Track cut(Layer layer) {
    return animator.play(layer).fadeIn(0);
  }
}
