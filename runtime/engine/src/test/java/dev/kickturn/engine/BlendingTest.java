package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Y;
import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.atX;
import static dev.kickturn.engine.Poses.filled;
import static dev.kickturn.engine.Priority.ACTION;
import static dev.kickturn.engine.Priority.CORE;
import static dev.kickturn.engine.Priority.IDLE;
import static dev.kickturn.engine.Priority.MOVEMENT;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BlendingTest extends MixerBench {
  @Test
  void r1EqualTracksOfOneLevelAverage() {
    hold(ACTION, 1, 10);
    hold(ACTION, 1, 20);
    assertBlendsTo(15);
  }

  @Test
  void r2WeightsAboveOneCountInProportion() {
    hold(ACTION, 3, 10);
    hold(ACTION, 1, 20);
    assertBlendsTo(12.5);
  }

  @Test
  void r3WhatIsLeftGoesToRest() {
    hold(ACTION, 0.25, 10);
    hold(ACTION, 0.25, 20);
    assertBlendsTo(7.5);
  }

  @Test
  void r4CoreIsTheLowestLevelButHasTheJointsThatOthersLeave() {
    hold(IDLE, 1, 10);
    play(
        Asset.of("both", Motion.builder().add(0, filled(2, atX(100))).build())
            .withPriority(CORE)
            .withEnding(Ending.HOLD));
    assertBlendsTo(10);
    assertClose(x(1), 100);
  }

  @Test
  void r5ALowerLevelFillsUp() {
    hold(ACTION, 0.25, 10);
    hold(IDLE, 1, 100);
    assertBlendsTo(77.5);
  }

  @Test
  void r6ALowerLevelTakesNoMoreThanItsWeight() {
    hold(ACTION, 0.5, 10);
    hold(IDLE, 0.25, 100);
    assertBlendsTo(30);
  }

  @Test
  void r7ALevelSplitsWhatIsLeftAndThoseBelowGetNothing() {
    hold(IDLE, 1, 100);
    hold(MOVEMENT, 0.4, 20);
    hold(ACTION, 0.5, 10);
    hold(MOVEMENT, 0.4, 40);
    assertBlendsTo(20);
  }

  @Test
  void r8AQuarterOfTheWeightGivesAQuarterOfTheAngle() {
    hold(ACTION, 0.25, Transform.of(QUARTER_ABOUT_Y, Vector3.ZERO));
    mixer.step(0);
    double half = Math.toRadians(22.5) / 2;
    assertClose(mixer.pose().get(0).rotation().y(), Math.sin(half));
    assertClose(mixer.pose().get(0).rotation().w(), Math.cos(half));
  }

  @Test
  void turnsAboutOneAxisBlendAsTheirAnglesDo() {
    hold(ACTION, 0.5, Transform.of(Rotation.about(Vector3.Z, 1.2), Vector3.ZERO));
    hold(IDLE, 0.2, Transform.of(Rotation.about(Vector3.Z, -0.5), Vector3.ZERO));
    hold(IDLE, 0.1, Transform.of(Rotation.about(Vector3.Z, 2), Vector3.ZERO));
    mixer.step(0);
    assertNear(mixer.pose().get(0).rotation(), 0, 0, Math.sin(0.7 / 2), Math.cos(0.7 / 2));
  }

  @Test
  void aNewPriorityCountsAtTheNextStep() {
    Track low = hold(IDLE, 1, 100);
    hold(ACTION, 1, 10);
    assertBlendsTo(10);
    low.setPriority(Priority.ACTION_4);
    assertBlendsTo(100);
  }

  @Test
  void aMaskedJointCostsNoneOfTheBudget() {
    hold(IDLE, 1, 100);
    hold(ACTION, 1, 10).setMask(Mask.of(JointSet.of(1)));
    assertBlendsTo(100);
  }

  @Test
  void eachPartOfAMaskWritesOnlyItsOwnJointsOfThoseThatTheMotionHas() {
    mixer.setRig(Rig.flat(12));
    mixer.base().copyFrom(filled(12, atX(1)));
    Transform far = new Transform(new Vector3(3, 3, 3), QUARTER_ABOUT_Y, new Vector3(5, 8, 0));
    play(Asset.of("ten", Motion.builder().add(0, filled(10, far)).build()))
        .setMask(new Mask(JointSet.of(0, 2, 3, 9, 11), JointSet.range(3, 6), JointSet.of(7)));
    mixer.step(0);

    assertThat(changed(Transform::rotation)).containsExactly(0, 2, 3, 9);
    assertThat(changed(Transform::position)).containsExactly(3, 4, 5);
    assertThat(changed(Transform::scale)).containsExactly(7);
  }

  @Test
  void theHeavierFlipbookShowsAndTheNewerOnATie() {
    assertThat(mixer.spriteFrame()).isEmpty();
    Track older = play(Asset.of("a", new Flipbook(35, 0, 1)).withEnding(Ending.LOOP));
    Track newer = play(Asset.of("b", new Flipbook(35, 9, 6, 61)).withEnding(Ending.LOOP));
    mixer.step(2 / 35.0);
    assertThat(mixer.spriteFrame()).hasValue(61);

    newer.fadeTo(0.9, 0);
    assertThat(mixer.spriteFrame()).hasValue(0);
    older.setPriority(IDLE);
    assertThat(mixer.spriteFrame()).hasValue(61);
  }

  @Test
  void aFrameAllocatesNothing() {
    Keyframes keys =
        Keyframes.builder()
            .add("", "0", 0, atX(0), Easing.ELASTIC_OUT)
            .add("", "0", 1, Transform.of(QUARTER_ABOUT_Y, Vector3.ONE), Easing.LINEAR)
            .build();
    Mixer busy = new Mixer(Rig.flat(2));
    busy.addListener(new TrackListener() {});
    for (Asset asset : List.of(slide(0.3), slide(0.7), Asset.of("keys", keys))) {
      busy.load(asset.withEnding(Ending.LOOP).withMarkers(List.of(Marker.key(0.1, "k"))))
          .play(50, 0.3, 1);
    }
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    // The JVM allocates now and then as it loads and compiles, so the best round counts.
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 20; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        busy.step(1 / 60.0);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  @Test
  void jointSetsAreValues() {
    JointSet set = JointSet.range(2, 6).without(JointSet.of(3, 9));
    assertThat(set.stream()).containsExactly(2, 4, 5);
    assertThat(set).isEqualTo(JointSet.of(5, 4, 2)).hasSameHashCodeAs(JointSet.of(5, 4, 2));
    assertThat(set.and(JointSet.of(4, 7)).or(JointSet.of(1))).isEqualTo(JointSet.of(1, 4));
  }

  private IntStream changed(Function<Transform, Object> part) {
    return IntStream.range(0, 12)
        .filter(joint -> !part.apply(mixer.pose().get(joint)).equals(part.apply(atX(1))));
  }
}
