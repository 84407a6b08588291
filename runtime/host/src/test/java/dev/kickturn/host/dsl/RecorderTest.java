package dev.kickturn.host.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.Timers;
import dev.kickturn.dsl.Recorder;
import dev.kickturn.host.Bench;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.dsl.GameRecorder;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecorderTest extends Bench {
  private final List<Clip> takes = new ArrayList<>();
  private Animation animation;
  private Timers timers;
  private Recorder recorder;

  @BeforeEach
  void load() {
    Game game = plugin("Camera");
    animation = new GameAnimation(game);
    timers = new GameTimers(game);
    recorder = new GameRecorder(animation, timers);
  }

  @Test
  void onlyTheNewestRecordingsAreKept() {
    recorder.keep(2);
    for (int take = 0; take < 3; take++) {
      recorder.record(0.5, takes::add).ifRefused(Assertions::fail);
      pass(0.6);
    }

    assertThat(takes).extracting(Clip::name).containsExactly("rec:1", "rec:2", "rec:3");
    assertThat(animation.play(takes.get(1)).ok()).isTrue();
    assertThatIllegalArgumentException().isThrownBy(() -> animation.play(takes.get(0)));
  }

  @Test
  void theOldestRecordingMakesRoomForANewOne() {
    recorder.keep(10);
    for (int take = 0; take < 5; take++) {
      recorder.record(10, takes::add).ifRefused(Assertions::fail);
      pass(10.1);
    }

    assertThat(takes).hasSize(5);
  }

  @Test
  void aRefusedRecordingLeavesTheRunningOneItsCallback() {
    recorder.record(0.5, takes::add).ifRefused(Assertions::fail);

    assertThat(recorder.record(0.5, clip -> takes.clear()).why())
        .isEqualTo("a recording is going on");
    pass(0.6);
    assertThat(takes).hasSize(1);
    assertThat(recorder.recording()).isFalse();
  }

  @Test
  void aRecordingThatOtherCodeCollectedIsGivenUp() {
    timers.every(0.001, animation::recorded);
    recorder.record(0.5, takes::add).ifRefused(Assertions::fail);
    pass(3);

    assertThat(takes).isEmpty();
    assertThat(recorder.recording()).isFalse();
  }
}
