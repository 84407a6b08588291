package dev.kickturn.host.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.dsl.Timeline;
import dev.kickturn.dsl.Timelines;
import dev.kickturn.events.Bail;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.GameSkaterEvents;
import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.dsl.GameTimelines;
import dev.kickturn.layers.Layer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineTest extends LayerBench {
  private final List<String> done = new ArrayList<>();
  private Layer wave;
  private Timelines timelines;
  private Animation animation;

  @BeforeEach
  void loadTimelines() {
    wave = turning(0.5, 10);
    load();
    timelines = new GameTimelines(new GameTimers(game), new GameLog(game));
    animation = new GameAnimation(game);
  }

  @Test
  void eachStepBeginsWhenTheOneBeforeIsOver() {
    Timelines.Signal<Bail> bails = timelines.signal(new GameSkaterEvents(game)::onBail);
    Timeline timeline =
        timelines
            .start()
            .run(note("at once"))
            .play(animator, wave)
            .run(note("waved"))
            .waitSeconds(0.2)
            .run(note("waited"))
            .play(animation, Clip.named(WAVE))
            .run(note("played"))
            .waitFor(bails)
            .run(note("bailed"));
    at(2.99);
    assertThat(timeline.isRunning()).isTrue();
    simulation.skater().bail();
    at(4);

    assertThat(done)
        .containsExactly("at once 0", "waved 510", "waited 710", "played 1860", "bailed 3000");
    assertThat(timeline.isRunning()).isFalse();
  }

  @Test
  void cancellingStopsWhatPlaysAndDropsTheRest() {
    Timeline timeline =
        timelines
            .start()
            .play(animation, Clip.named(WAVE))
            .run(note("late"))
            .onCancel(note("cancelled"));
    at(0.5);
    timeline.cancel();
    timeline.run(note("later"));

    assertThat(at(0.6)).isNull();
    at(3);
    assertThat(done).containsExactly("cancelled 500");
  }

  @Test
  void aRefusedClipIsLoggedAndAStepThatThrowsFailsOnce() {
    simulation.throwdown(1);
    pass(0);
    timelines
        .start()
        .play(animation, Clip.named(WAVE))
        .waitSeconds(0.1)
        .run(() -> done.remove(0))
        .run(note("late"));
    at(1);

    assertThat(log()).singleElement().asString().contains("throwdown");
    assertThat(all(Happening.Failed.class)).hasSize(1);
    assertThat(done).isEmpty();
  }

  private Runnable note(String what) {
    return () -> done.add(what + " " + Math.round(game.now()));
  }
}
