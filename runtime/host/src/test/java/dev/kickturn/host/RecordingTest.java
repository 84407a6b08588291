package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.internal.calls.Game;
import org.junit.jupiter.api.Test;

class RecordingTest extends Bench {
  private static final String NO_ROOM =
      "its clips hold too much already (each recording can be 10 s of poses)";

  @Test
  void aRecordingIsHandedToItsPluginOnceItIsDoneAndOnlyOnce() {
    Game game = plugin("a");
    Game other = plugin("b");
    at(1);
    game.record(0.5);

    at(1.49);
    assertThat(game.recorded()).isNull();
    at(1.5);
    assertThat(other.recorded()).isNull();
    assertThat(game.recorded()).isEqualTo("rec:1");
    assertThat(game.recorded()).isNull();
    assertThat(all(Happenings.Recorded.class).get(0).frames()).isEqualTo(50);
  }

  @Test
  void itHoldsTheGamesOwnPoseAndNotTheClipThatWasDrawn() {
    Game game = plugin("a");
    game.record(1);
    game.play(WAVE, 1, 0, false, 0, false, false);
    simulation.skater().jump("ollie", 0.6);
    at(0.3);
    Transform hips = simulation.skater().pose().get(7);
    Transform knee = simulation.skater().pose().get(9);
    at(1);

    game.play(game.recorded(), 1, 0, false, 0, false, false);
    at(1.3);

    Pose drawn = simulation.host().pose();
    assertThat(drawn.get(7).rotation().angleTo(hips.rotation())).isLessThan(1e-3);
    assertThat(drawn.get(9).rotation().angleTo(knee.rotation())).isLessThan(1e-3);
    assertThat(simulation.skater().pose().get(9).rotation().angleTo(knee.rotation()))
        .isGreaterThan(0.5);
  }

  @Test
  void itsMarksAreItsFirstTakeoffAndTheLandingAfterThat() {
    Game game = plugin("a");
    simulation.skater().jump("nollie", 0.2);
    game.record(3);
    at(0.49);
    simulation.skater().jump("ollie", 0.4);
    at(1.99);
    simulation.skater().jump("ollie", 0.7);
    at(3.99);
    game.replace("ollie", game.recorded(), null, 1);

    simulation.skater().jump("ollie", 0.53);

    // Halfway through a predicted air of 0.5 s is halfway from 0.5 to 0.9.
    assertThat(at(4.25).clipTime()).isCloseTo(0.7, within(1e-5));
  }

  @Test
  void itEndsAt900FramesAndIsDroppedUnderTwo() {
    Game game = plugin("a");
    game.record(10);
    at(8.99);
    assertThat(game.recorded()).isEqualTo("rec:1");

    simulation = new Simulation(1);
    Game slow = plugin("b");
    at(0);
    slow.record(0.5);
    at(5);
    assertThat(slow.recorded()).isNull();
  }

  @Test
  void oneRecordingRunsAtATimeEvenAfterItsPluginStops() {
    Game first = plugin("a");
    Game second = plugin("b");
    first.record(1);

    assertThat(first.record(1).why()).isEqualTo("a recording is going on");
    assertThat(second.record(1).why()).isEqualTo("T-a is recording");
    simulation.host().unload("T-a");
    assertThat(second.record(1).why()).isEqualTo("a recording is going on");
    at(1);
    assertThat(plugin("a").recorded()).isNull();
    assertThat(second.record(1).ok()).isTrue();
  }

  @Test
  void aResultThatIsNotCollectedIsLostToTheNextRecording() {
    Game first = plugin("a");
    first.record(0.2);
    at(0.5);

    plugin("b").record(0.2);
    at(1);

    assertThat(first.recorded()).isNull();
  }

  @Test
  void aForgottenRecordingPlaysOnButItsNameIsNeverUsedAgain() {
    Game game = plugin("a");
    simulation.throwdown(0.3);
    simulation.skater().bail();
    game.record(0.2);
    at(0.5);
    game.play(game.recorded(), 1, 0, true, 0, false, false);

    game.forget("rec:1");
    game.record(0.2);

    assertThat(at(1).clip()).isEqualTo("rec:1");
    assertThat(game.recorded()).isEqualTo("rec:2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.play("rec:1", 1, 0, false, 0, false, false));
  }

  @Test
  void itsSecondsMustBeInRange() {
    Game game = plugin("a");

    assertThatIllegalArgumentException().isThrownBy(() -> game.record(0.19));
    assertThatIllegalArgumentException().isThrownBy(() -> game.record(10.01));
  }

  @Test
  void aRecordingNeedsRoomForTenSecondsHoweverShortItIs() {
    // 50,331,648 - 9,504,000 bytes hold 2584 frames of 395 joints, at 15,800 bytes each.
    clips.put("fits", still(2584));
    clips.put("over", still(2585));
    Game game = plugin("a");

    game.replace("ollie", "over", null, 1);
    assertThat(game.record(0.2).why()).isEqualTo(NO_ROOM);

    game.forget("over");
    game.replace("nollie", "fits", null, 1);
    assertThat(game.record(0.2).ok()).isTrue();
  }

  @Test
  void aFileIsRefusedIfItWouldNotFitWithABoardThatItDoesNotHave() {
    // 2000 frames leave 18,731,648 bytes: 1185 frames without a board, but 1182 with one.
    clips.put("held", still(2000));
    clips.put("fits", still(1182));
    clips.put("over", still(1183));
    Game game = plugin("a");
    game.play("held", 1, 0, true, 0, false, false);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.play("over", 1, 0, true, 0, false, false))
        .withMessageContaining("memory");
    assertThat(game.play("fits", 1, 0, true, 0, false, false).ok()).isTrue();
    assertThat(plugin("b").replace("ollie", "over", null, 1).ok()).isTrue();
  }

  private static FasContent still(int frames) {
    Motion.Builder motion = Motion.builder();
    Pose pose = new Pose(395);
    for (int frame = 0; frame < frames; frame++) {
      motion.add(frame / 60.0, pose);
    }
    return FasContent.of(motion.build());
  }
}
