package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Joint;
import dev.kickturn.Quaternion;
import dev.kickturn.Side;
import dev.kickturn.Stance;
import dev.kickturn.Vector;
import dev.kickturn.binding.Buffer;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.internal.GameSkater;
import dev.kickturn.internal.link.Handle;
import dev.kickturn.internal.link.Link;
import dev.kickturn.posing.Body;
import dev.kickturn.posing.Body_Binding;
import dev.kickturn.posing.JointChange;
import dev.kickturn.posing.Posing;
import dev.kickturn.posing.Posing_Binding;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PosingTest extends Bench {
  private static final JointChange NONE = JointChange.NONE;

  private Posing posing;
  private Body body;

  @BeforeEach
  void load() {
    Link game = plugin("a").link();
    posing = new Posing_Binding(game);
    body = new Body_Binding(game);
    simulation.skater().setSpeed(0);
    pass(0);
  }

  @Test
  void aTurnAScaleAndAnOffsetAreEachWeighted() {
    posing
        .pose(
            Map.of(
                Joint.RIGHT_FORE_ARM,
                NONE.turned(Quaternion.roll(80)).scaled(3).moved(new Vector(0, 0.4, 0))),
            0.25)
        .ifRefused(Assertions::fail);
    pass(0);

    // At rest it is turned 2 asin 0.2337 = 27.03 degrees about Z, and lies 0.2951 along X.
    Transform drawn = simulation.host().pose().get(48);
    assertThat(Math.toDegrees(2 * Math.asin(drawn.rotation().z()))).isCloseTo(47.03, within(0.01));
    assertThat(drawn.scale()).isEqualTo(new Vector3(1.5, 1.5, 1.5));
    assertNear(drawn.position(), new Vector3(0.2951, 0.1, 0));
  }

  @Test
  void anglesWinOverARotationAndTurnAboutZFirst() {
    Object hand =
        Map.of(
            "rotation",
            List.of(0.0, 1.0, 0.0, 0.0),
            "place",
            Map.of("rotation", List.of(1.0, 0.0, 0.0, 0.0), "angles", new Vector(90, 0, 90)));
    plugin("b").link().call("skater.pose", Map.of("right_hand", hand));
    pass(0);

    assertNear(simulation.host().pose().get(49).rotation().apply(Vector3.X), Vector3.Z);
  }

  @Test
  void aPlaceIsSetAfterTheJointsAboveItAndTheOneThatItIsAgainst() {
    Vector there = new Vector(1, 2, 3);
    posing
        .pose(
            Map.of(
                Joint.SPINE, NONE.turned(Quaternion.roll(40)),
                Joint.RIGHT_HAND,
                    NONE.placed(
                        JointChange.Place.of(new Vector(0.5, 0, 0), null).against(Joint.LEFT_HAND)),
                Joint.LEFT_HAND,
                    NONE.placed(JointChange.Place.of(there, Quaternion.roll(90)).inWorld())),
            1)
        .ifRefused(Assertions::fail);
    pass(0);

    assertNear(inWorld(278), new Vector3(1, 2, 3));
    assertNear(inWorld(49), new Vector3(1, 2.5, 3));
  }

  @Test
  void keptChildrenStayWhereTheyWere() {
    posing
        .pose(Map.of(Joint.RIGHT_ARM, NONE.turned(Quaternion.yaw(70)).keepingChildren()), 1)
        .ifRefused(Assertions::fail);
    pass(0);

    assertNear(inWorld(49), SkaterRig.skeleton().world(simulation.skater().pose(), 49).position());
    assertThat(simulation.host().pose().get(47)).isNotEqualTo(simulation.skater().pose().get(47));
  }

  @Test
  void aPoseLastsThreeTenthsOfASecondEvenInAThrowdownAndKeepsOthersOut() {
    Posing other = new Posing_Binding(plugin("b").link());
    Map<Joint, JointChange> head = Map.of(Joint.HEAD, NONE.scaled(2));
    posing.pose(head, 1).ifRefused(Assertions::fail);
    simulation.throwdown(5);

    at(0.29);
    other.stopPosing();
    assertThat(other.pose(head, 1).why()).isEqualTo("T-a poses the skater");
    assertThat(last.posed().orElseThrow().joints()).containsOnlyKeys(103);
    at(0.3);
    assertThat(last.posed()).isEmpty();
    assertThat(other.pose(head, 1, Posing.Shown.OTHERS).ok()).isTrue();
    pass(0);
    assertThat(last.posed()).isEmpty();
  }

  @Test
  void whatTheGameRefusesRaises() {
    JointChange.Place here = JointChange.Place.of(null, Quaternion.IDENTITY);
    Map<Joint, JointChange> many =
        IntStream.range(2, 67).boxed().collect(Collectors.toMap(Joint::new, joint -> NONE));

    assertRaises(Map.of(Joint.PLACEMENT, NONE), "from 2 up");
    assertRaises(Map.of(Joint.HEAD, NONE.scaled(11)), "0 to 10");
    assertRaises(Map.of(Joint.HEAD, NONE.moved(new Vector(0, 2.1, 0))), "within 2");
    assertRaises(Map.of(Joint.HEAD, NONE.turned(new Quaternion(0, 0, 0, 0))), "a length");
    assertRaises(Map.of(Joint.NECK, NONE.placed(here.against(Joint.HEAD))), "hangs on it");
    assertRaises(
        Map.of(
            Joint.LEFT_HAND,
            NONE.placed(here.against(Joint.RIGHT_HAND)),
            Joint.RIGHT_ARM,
            NONE.placed(here.against(Joint.LEFT_HAND))),
        "circle");
    assertRaises(many, "at most 64");
    simulation.host().setGame(GameBuild.NEWEST);
    assertThat(new Posing_Binding(plugin("b").link()).pose(many, 1).ok()).isTrue();
  }

  @Test
  void aJointIsReadAsDrawnOnceItIsFollowedAndOnly32Are() {
    assertThat(body.hand(Side.LEFT)).isEmpty();
    IntStream.range(2, 34).forEach(joint -> body.joint(new Joint(joint)));
    posing
        .pose(
            Map.of(
                Joint.LEFT_HAND,
                NONE.placed(JointChange.Place.of(new Vector(1, 2, 3), null).inWorld())),
            1)
        .ifRefused(Assertions::fail);
    pass(0);

    assertThat(body.joint(Joint.LEFT_HAND).orElseThrow().position().distanceTo(new Vector(1, 2, 3)))
        .isLessThan(1e-5);
    assertThat(body.readPose().orElseThrow().joint(Joint.LEFT_HAND).position().x())
        .isCloseTo(0.274, within(1e-6));
    assertThat(body.joint(new Joint(32))).isPresent();
    assertThat(body.joint(new Joint(33))).isEmpty();
    pass(2);
    assertThat(body.joint(new Joint(32))).isEmpty();
  }

  @Test
  void aBufferThatWasReadPosesHimAsHeWas() {
    Buffer before = body.readPose().orElseThrow().bytes();
    Transform knee = simulation.host().pose().get(9);
    simulation.skater().jump("ollie", 0.6);
    pass(0.3);
    plugin("b").link().call("skater.pose", Handle.rawOf(before));
    pass(0);

    assertThat(simulation.host().pose().get(9).rotation().angleTo(knee.rotation()))
        .isLessThan(1e-3);
    assertThat(simulation.skater().pose().get(9).rotation().angleTo(knee.rotation()))
        .isGreaterThan(1);
  }

  @Test
  void aHandReachesAPointOrStretchesTowardsIt() {
    Vector3 near = inWorld(47).plus(new Vector3(0.3, 0.1, 0.2));
    posing
        .reach(Side.RIGHT, new Vector(near.x(), near.y(), near.z()), null, 1)
        .ifRefused(Assertions::fail);
    pass(0);
    assertNear(inWorld(49), near);

    posing.reach(Side.RIGHT, new Vector(0, 1e4, 0), null, 1).ifRefused(Assertions::fail);
    pass(0);
    assertNear(inWorld(49), inWorld(47).plus(new Vector3(0, 0.2951 + 0.2740, 0)));
  }

  @ParameterizedTest
  @CsvSource({
    "GOOFY, false, RIGHT",
    "GOOFY, true, LEFT",
    "REGULAR, false, LEFT",
    "REGULAR, true, RIGHT"
  })
  void theSkaterRidesWithTheFootInFrontThatPluginsAreTold(
      Stance stance, boolean switched, Side leading) {
    simulation.skater().setStance(stance);
    simulation.skater().setSwitched(switched);
    pass(0);

    assertThat(new GameSkater(plugin("b")).leadingFoot()).isEqualTo(leading);
    assertThat((inWorld(10).z() - inWorld(343).z()) * (leading == Side.RIGHT ? 1 : -1))
        .isGreaterThan(0.2);
  }

  private void assertRaises(Map<Joint, JointChange> joints, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> posing.pose(joints, 1))
        .withMessageContaining(why);
  }

  private Vector3 inWorld(int joint) {
    return SkaterRig.skeleton().world(simulation.host().pose(), joint).position();
  }

  private static void assertNear(Vector3 actual, Vector3 expected) {
    assertThat(actual.minus(expected).length()).as("%s from %s", actual, expected).isLessThan(2e-4);
  }
}
