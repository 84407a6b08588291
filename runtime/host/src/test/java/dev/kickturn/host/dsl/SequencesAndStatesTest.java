package dev.kickturn.host.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.offset;

import dev.kickturn.Clip;
import dev.kickturn.PlayOptions;
import dev.kickturn.dsl.Sequences;
import dev.kickturn.dsl.States;
import dev.kickturn.host.Bench;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.GameSkater;
import dev.kickturn.internal.GameSkaterEvents;
import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.PacedPlayer;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.dsl.GameSequences;
import dev.kickturn.internal.dsl.GameStates;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.SkaterRules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SequencesAndStatesTest extends Bench {
  private static final Clip A = Clip.named("clips/a.fas");
  private static final Clip B = Clip.named("clips/b.fas");
  private static final Clip C = Clip.named("clips/c.fas");

  private final List<String> calls = new ArrayList<>();
  private PacedPlayer player;
  private Sequences sequences;
  private States states;
  private String wanted;

  @BeforeEach
  void load() {
    List.of(A, B, C).forEach(clip -> clips.put(clip.name(), clips.get(WAVE)));
    simulation.host().load(source("Idle", this::start, ALL_PERMISSIONS));
  }

  private void start(Game game) {
    GameAnimation animation = new GameAnimation(game);
    GameTimers timers = new GameTimers(game);
    GameLog log = new GameLog(game);
    player = new PacedPlayer(animation, timers);
    GameStage stage = new GameStage(game, player, animation, timers, log);
    sequences = new GameSequences(stage, new GameSkater(game), new GameSkaterEvents(game), log);
    sequences.define("a", A).define("b", B).hook(cue -> wanted);
    states = new GameStates(stage, log).define("C", C);
    game.onTick(millis -> calls.add("tick"));
  }

  private String choiceAfter(double seconds) {
    pass(seconds);
    return sequences.current();
  }

  @Test
  void theRulesFollowTheSkater() {
    SkaterRules.names().forEach(name -> sequences.define(name, A));
    var skater = simulation.skater();

    assertThat(choiceAfter(0.1)).isEqualTo("ride");
    skater.setSpeed(9);
    assertThat(choiceAfter(0.1)).isEqualTo("ride_fast");
    skater.jump("ollie", 1);
    assertThat(choiceAfter(0.2)).isEqualTo("rise");
    assertThat(choiceAfter(0.5)).isEqualTo("fall");
    skater.grind(1);
    assertThat(choiceAfter(0.1)).isEqualTo("grind");
    skater.bail();
    skater.setSpeed(0);
    assertThat(choiceAfter(0.1)).isEqualTo("bail");
    assertThat(choiceAfter(2)).isEqualTo("stand");
    skater.setSwitched(true);
    assertThat(choiceAfter(0.1)).isEqualTo("stand_switch");
  }

  @Test
  void hooksRunAfterEveryTickHandler() {
    sequences.hook(
        cue -> {
          calls.add("hook");
          return null;
        });

    pass(0.01);

    assertThat(calls).containsExactly("tick", "hook", "tick", "hook");
  }

  @Test
  void aChoiceThatFlickersIsNeverRefusedAndTheLastOneWins() {
    for (int i = 0; i < 101; i++) {
      wanted = i % 2 == 0 ? "a" : "b";
      pass(0.02);
    }

    assertThat(pass(0.3).clip()).isEqualTo(A.name());
    assertThat(all(Happening.Refused.class)).isEmpty();
  }

  @Test
  void stoppingNeverWaits() {
    wanted = "a";
    pass(0.05);
    wanted = "b";
    assertThat(pass(0.02).clip()).isEqualTo(A.name());

    wanted = null;

    assertThat(pass(0.01)).isNull();
    assertThat(pass(1)).isNull();
  }

  @Test
  void itCatchesUpAfterAThrowdown() {
    simulation.throwdown(2);
    pass(0.1);
    wanted = "a";
    pass(1);
    wanted = "b";

    assertThat(pass(0.5)).isNull();
    assertThat(pass(1).clip()).isEqualTo(B.name());
    assertThat(log()).containsExactly("An animation waits: not while a throwdown runs");
  }

  @Test
  void itCatchesUpAfterAnotherPluginsClip() {
    new GameAnimation(plugin("Other")).play(Clip.named(WAVE));
    sequences.define("a", Reel.once(A));
    wanted = "a";

    assertThat(pass(0.9).clip()).isEqualTo(WAVE);
    assertThat(pass(0.9).clip()).isEqualTo(A.name());
  }

  @Test
  void anEmoteCoversALoopWhichThenComesBack() {
    wanted = "a";
    pass(0.1);
    player.play(Clip.named(WAVE), PlayOptions.DEFAULT, refusal -> calls.add(refusal.why()));
    pass(0.3);
    wanted = "b";

    assertThat(pass(0.5).clip()).isEqualTo(WAVE);
    assertThat(pass(0.7).clip()).isEqualTo(B.name());
  }

  @Test
  void takingOneOffTheTimerHoldsTheClip() {
    sequences.define("ride", A);
    double time = pass(0.5).clipTime();
    sequences.hook(
        cue -> {
          cue.setTimer(cue.timer() - 1);
          return null;
        });

    assertThat(pass(0.3).clipTime()).isCloseTo(time + 0.01, offset(1e-4));
  }

  @Test
  void aStateCoversTheSequenceUntilItIsCleared() {
    wanted = "a";
    states.request("C");
    assertThat(pass(1.5).clip()).isEqualTo(C.name());

    states.clear();
    assertThat(pass(0.1).clip()).isEqualTo(A.name());
  }

  @Test
  void aStateThatPlaysOnceStartsAgainOnlyByForce() {
    states.define("C", "", Reel.once(C)).request("C");
    assertThat(pass(0.5).clip()).isEqualTo(C.name());
    states.request("C");
    assertThat(pass(1)).isNull();

    states.force();

    assertThat(pass(0.1).clip()).isEqualTo(C.name());
  }

  @Test
  void lettersFallBackAndOnlyTheLastRequestOfATickIsApplied() {
    List<String> applied = new ArrayList<>();
    states.define("B", B).define("B", "r", Reel.looping(A)).define("FAKE", C);
    states.letters(() -> "rs").override(state -> state.equals("FAKE") ? "B" : state);
    states.onApply(applied::add);

    states.request("C");
    states.request("FAKE");

    assertThat(pass(0.1).clip()).isEqualTo(A.name());
    assertThat(applied).containsExactly("B-r");
    assertThat(states.requested()).hasValue("FAKE");
  }

  @Test
  void aClipThatDoesNotExistFailsOnceAndDoesNotStopThePlugin() {
    sequences.define("ride", Clip.named("clips/missing.fas"));
    pass(3);
    wanted = "a";

    assertThat(pass(0.1).clip()).isEqualTo(A.name());
  }

  @Test
  void badArgumentsFailAtTheirCall() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sequences.define("stand", Reel.frames("AB")))
        .withMessageContaining("sprite frames");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> states.request("D"))
        .withMessageContaining("\"D\"");
  }
}
