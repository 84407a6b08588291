package dev.kickturn.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import dev.kickturn.Clip;
import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rig;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import dev.kickturn.states.BugFables;
import dev.kickturn.states.StateMachine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** Each clip lasts a second, and moves one joint along X. */
class CrossFadeTest {
  private final Map<String, Motion> motions =
      Map.of(
          "Idle", slide(0, 0), "Walk", slide(10, 20), "Jump", slide(20, 20), "Hurt", slide(30, 40));
  private final Map<String, Reel> reels = new HashMap<>();
  private final List<String> reports = new ArrayList<>();
  private final Mixer mixer = new Mixer(Rig.flat(1));
  private final MixerStage stage =
      new MixerStage(mixer, clip -> Asset.of(clip.name(), motions.get(clip.name())));
  private final BugFables entity = new BugFables(reels::get, stage, reports::add);
  private final StateMachine machine = entity.machine();

  private static Motion slide(double from, double to) {
    return Motion.builder().add(0, pose(from)).add(1, pose(to)).build();
  }

  private static Pose pose(double x) {
    Pose pose = new Pose(1);
    pose.set(0, Transform.of(Rotation.IDENTITY, new Vector3(x, 0, 0)));
    return pose;
  }

  @BeforeEach
  void startIdle() {
    motions.keySet().forEach(name -> reels.put(name, Reel.looping(Clip.named(name))));
    switchTo(0);
    machine.fade(0.2);
  }

  private void switchTo(int state) {
    machine.request(state);
    entity.lateUpdate();
  }

  private void assertAfter(double seconds, double x) {
    mixer.step(seconds);
    assertThat(mixer.pose().get(0).position().x()).isCloseTo(x, offset(1e-5));
  }

  @Test
  @DisplayName("B14 the new clip's weight rises in a straight line while it runs")
  void aCrossFade() {
    switchTo(1);

    assertAfter(0.05, 2.625);
    assertAfter(0.05, 5.5);
  }

  @Test
  @DisplayName("B15 an interrupted fade goes on from the frozen pose")
  void anInterruptedFade() {
    switchTo(1);
    mixer.step(0.1);
    switchTo(2);

    assertAfter(0.1, 12.75);
    assertAfter(0.1, 20);
    assertThat(mixer.tracks()).hasSize(1);
  }

  @Test
  void theOldClipRunsOnWhileItFades() {
    switchTo(1);
    mixer.step(0.5);
    switchTo(2);

    assertAfter(0.1, (16 + 20) / 2.0);
  }

  @Test
  void aFadeCanBeInterruptedAgain() {
    switchTo(1);
    mixer.step(0.1);
    switchTo(2);
    mixer.step(0.1);
    switchTo(0);

    assertAfter(0.1, 12.75 / 2);
  }

  @Test
  void twoChangesBetweenStepsFadeFromWhatWasShown() {
    switchTo(1);
    mixer.step(0.5);
    switchTo(0);
    switchTo(2);

    assertAfter(0.1, (15 + 20) / 2.0);
  }

  @Test
  void theSameClipPlaysOnUnlessItIsToRestart() {
    machine.fade(0);
    switchTo(1);
    mixer.step(0.5);

    entity.force();
    assertAfter(0.1, 16);
    machine.restartSameClip(true);
    entity.force();
    assertAfter(0.1, 11);
  }

  @Test
  void aMissingClipIsReportedAndTheLastOneStays() {
    switchTo(1);
    mixer.step(0.3);
    switchTo(3);

    assertAfter(0.2, 15);
    assertThat(machine.applied()).isEqualTo("Fall");
    assertThat(reports).singleElement().asString().contains("\"Fall\"");
  }

  @Test
  void aClipThatPlaysOnceHoldsItsEnd() {
    reels.put("Walk", Reel.once(Clip.named("Walk")));
    switchTo(1);

    assertAfter(3.5, 20);
  }

  @Test
  void anIceCubeHoldsTheHurtClipStill() {
    entity.set(BugFables.Flag.IN_ICE_CUBE, true).lateUpdate();
    assertAfter(0.5, 30);

    entity.set(BugFables.Flag.IN_ICE_CUBE, false).lateUpdate();
    assertAfter(0.5, 35);
  }

  @Test
  void ofTwoSpritesTheHeavierShowsAndTheNewerOnATie() {
    reels.putAll(
        Map.of("Walk", Reel.frames("B"), "Jump", Reel.frames("C"), "Fall", Reel.frames("D")));
    machine.fade(1);
    switchTo(1);
    mixer.step(1);

    switchTo(2);
    mixer.step(0.25);
    assertThat(mixer.spriteFrame()).hasValue(1);
    switchTo(3);
    mixer.step(0.25);
    assertThat(mixer.spriteFrame()).hasValue(1);
    mixer.step(0.25);
    assertThat(mixer.spriteFrame()).hasValue(3);
  }

  @Test
  void theTimerHoldsAndRestartsAClip() {
    Playbook<Integer> playbook = new Playbook<>((change, conditions) -> List.of("Walk"));
    playbook.hook(
        (change, cue) -> {
          cue.setTimer(cue.timer() + change);
          return null;
        });
    Selector<Integer> selector = new Selector<>(playbook, reels::get, stage, reports::add);
    int[] changes = {0, 0, -1, 0, 2, -6};
    double[] positions = {11, 12, 12, 13, 16, 11};

    for (int tick = 0; tick < changes.length; tick++) {
      selector.tick(changes[tick], 0.1);
      assertAfter(0.1, positions[tick]);
    }
  }
}
